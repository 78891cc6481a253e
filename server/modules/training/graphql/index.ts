import './records';
import './templates';
