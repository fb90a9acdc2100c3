export { buttonsOf, expectToFit, newcomer } from '../../../support/panels.js';
