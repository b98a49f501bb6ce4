// `livery/machines`: every machine, under its id. Nothing that it reaches may import React or call the network.

// Logging in.
export { login } from './features/login/login.machine.ts';
export type { LoginOutcome } from './features/login/outcome.ts';

// Opening an account.
export {
  type RegistrationContext,
  type RegistrationEvent,
  registration,
} from './features/registration/registration.machine.ts';

// The wait before a code can be sent again.
export { countdown } from './features/auth/countdown.machine.ts';

// Changing a password, or setting a first one.
export { passwordChange } from './features/auth/password-change.machine.ts';

// Replacing a forgotten password.
export {
  type ResetContext,
  type ResetEvent,
  type ResetMethod,
  reset,
} from './features/reset/reset.machine.ts';

// Opening a game.
export { launch } from './features/launch/launch.machine.ts';
export type { LaunchTarget } from './features/launch/target.ts';

// Offering, answering and ending an agent's contract.
export {
  type ContractAnswer,
  type ContractContext,
  type ContractEvent,
  contract,
} from './features/contracts/contract.machine.ts';

export type { Failure } from './features/auth/failure.ts';
export type { FlowStep } from '../schemas/flows.ts';
