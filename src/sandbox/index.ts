export { buttonsOf, rowsOf, selectsOf, textOf } from './components.js';
export type { SandboxUser } from './driver/user.js';
export { SandboxError } from './errors.js';
export type { Attachment, Button, Channel, Choice, Message, Modal, Outcome, Select } from './protocol.js';
export type { AnsweredRequest, BotRequest, Fault, FaultHook } from './rest/api.js';
export { type Sandbox, type SandboxOptions, startSandbox } from './sandbox.js';
