// What a socket and a connection are handed. Only the type checker reads this file.

/** @import {Frame} from "../model/events.js" */

/**
 * @typedef {object} Platform
 * @property {(path: string) => WebSocket} openSocket
 * @property {() => Promise<boolean>} isServerUp asks by plain HTTP
 * @property {EventTarget} network fires "online" and "offline"
 * @property {import("../model/pacer.js").Clock} clock
 * @property {() => number} random
 */
/**
 * @typedef {object} Owner
 * @property {() => {path: string, hello?: object}} address asked for at each try
 * @property {(frame: any) => void} heard
 * @property {(isBlocked: boolean, code?: number) => void} lost it will try again, unless it is closed
 */

/** @typedef {"bad_token" | "no_table" | "restored"} Ending "restored": the server's log is not the one heard */
/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} heard gets each event once, in order
 * @property {(isBlocked: boolean) => void} lost it will try again
 * @property {(ending: Ending) => void} ended it will not
 */

export {};
