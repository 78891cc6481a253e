import './mutations';
import './squawk';
