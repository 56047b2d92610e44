/**
 * The program of the thread that checks large uploaded files.
 * @module
 */
import { serveJobs } from '../../threads/serve';
import { checkFile } from './check';

serveJobs({ check: checkFile });
