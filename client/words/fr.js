// A page of version 0.1.0 asks for this address when its language is changed. The choice is saved by then.
location.reload();
await new Promise(() => {}); // Until it has gone, that page keeps the words that it has.

export {};
