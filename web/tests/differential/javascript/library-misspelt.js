require("fs").readFilesync(0); // error
