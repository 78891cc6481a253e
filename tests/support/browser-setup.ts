// One browser serves a test file, and each test's windows close with the test.
import { afterAll, afterEach } from 'vitest';
import { closeBrowser, closeWindows } from './browser';

afterEach(closeWindows);
afterAll(closeBrowser);
