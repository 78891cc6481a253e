import './board';
import './forecast';
