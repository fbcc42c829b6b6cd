package host;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The methods of java.nio.file.Files that read. There is no file system, so a Path is really a File. */
final class Reading {
    private Reading() {}

    static File path(String first, String[] more) {
        File file = new File(first);
        for (String name : more) {
            file = new File(file, name);
        }
        return file;
    }

    static InputStream newInputStream(File file) throws IOException {
        try {
            return new FileInputStream(file);
        } catch (FileNotFoundException missing) {
            throw new NoSuchFileException(file.getPath());
        }
    }

    static BufferedReader newBufferedReader(File file) throws IOException {
        return new BufferedReader(new InputStreamReader(newInputStream(file)));
    }

    static byte[] readAllBytes(File file) throws IOException {
        return newInputStream(file).readAllBytes();
    }

    static String readString(File file) throws IOException {
        return new String(readAllBytes(file));
    }

    static Stream<String> lines(File file) throws IOException {
        return newBufferedReader(file).lines();
    }

    static List<String> readAllLines(File file) throws IOException {
        return new ArrayList<>(lines(file).toList());
    }
}
