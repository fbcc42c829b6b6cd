package host;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.Properties;

/** What a launcher sets up before main. It is done again for every case. */
final class Process {
    private static final String[] PROPERTIES = {
        "java.version", "17", "java.specification.version", "17", "java.home", "/", "java.io.tmpdir", "/",
        "os.name", "Linux", "file.separator", "/", "path.separator", ":", "line.separator", "\n",
        "file.encoding", "UTF-8", "native.encoding", "UTF-8", "sun.jnu.encoding", "UTF-8",
        "user.language", "en", "user.country", "US", "user.home", "/", "user.dir", "/", "user.name", "judge",
        "ONLINE_JUDGE", "true", "BOJ", "true",
    };

    private Process() {}

    static Properties properties() {
        Properties properties = new Properties(PROPERTIES.length);
        for (int index = 0; index < PROPERTIES.length; index += 2) {
            properties.put(PROPERTIES[index], PROPERTIES[index + 1]);
        }
        return properties;
    }

    static void openStreams() {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out)));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err)));
    }
}
