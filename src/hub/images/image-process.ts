// Fits the image at the path given. A large one takes seconds and hundreds of MB, so the hub doesn't.
import { readFileSync } from 'node:fs';
import { fitImage } from './fit.ts';

process.stdout.write(JSON.stringify(fitImage(readFileSync(process.argv[2] ?? ''))));
