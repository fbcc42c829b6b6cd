const { cloneDeep } = require("lodash/fp"); // error
