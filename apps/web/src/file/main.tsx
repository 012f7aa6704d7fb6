import { startPage } from '../app/start.tsx';
import { FileApp } from './FileApp.tsx';

void startPage(<FileApp />);
