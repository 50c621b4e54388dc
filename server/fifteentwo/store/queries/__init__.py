"""The SQL for each subject. Reads are coroutines, and writes are Changes for the caller to commit."""
