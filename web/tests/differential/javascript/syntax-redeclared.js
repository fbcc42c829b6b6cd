let gear = 1;
let gear = 2; // error
