/**
 * A thread that checks one large uploaded file, and ends.
 *
 * @module
 */
import { parentPort, workerData } from 'node:worker_threads';
import { lowerPriority } from '../../priority';
import { checkFile, type CheckJob } from './check';

// Much lower, and a busy machine would leave it too little time to finish.
lowerPriority(3);
void checkFile(workerData as CheckJob).then((result) => parentPort?.postMessage(result));
