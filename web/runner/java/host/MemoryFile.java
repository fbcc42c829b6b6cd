package host;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** The solution's source, or a class file that javac reads or writes. */
final class MemoryFile extends SimpleJavaFileObject {
    private static final URI NOWHERE = URI.create("memory:/Main.java");

    private final String name;
    private final String source;

    private MemoryFile(String name, Kind kind, String source) {
        super(NOWHERE, kind);
        this.name = name;
        this.source = source;
    }

    static MemoryFile ofSource(String source) {
        return new MemoryFile("Main.java", Kind.SOURCE, source);
    }

    static MemoryFile ofClass(String name) {
        return new MemoryFile(name, Kind.CLASS, null);
    }

    @Override
    public String getName() {
        return name;
    }

    /** The source suits a public class of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
        return wanted == kind && (source == null ? name.endsWith(simpleName) : !simpleName.endsWith("-info"));
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source;
    }

    @Override
    public InputStream openInputStream() throws IOException {
        byte[] bytes = Javac.read(name);
        return new ByteArrayInputStream(bytes == null ? emptyClass() : bytes);
    }

    @Override
    public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
            @Override
            public void close() {
                Javac.write(name, toByteArray());
            }
        };
    }

    /** Stands in for a class that is not shipped, so that an import which an IDE left behind compiles. */
    private byte[] emptyClass() throws IOException {
        final int magic = 0xcafebabe, java17 = 61, textTag = 1, classTag = 7, publicAccess = 1;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(magic);
        out.writeInt(java17);
        // The pool: two names, each followed by its class.
        out.writeShort(5);
        int index = 1;
        for (String className : new String[] {name, "java/lang/Object"}) {
            out.writeByte(textTag);
            out.writeUTF(className);
            out.writeByte(classTag);
            out.writeShort(index);
            index += 2;
        }
        // Its access, itself and its parent; then no interfaces, fields, methods or attributes.
        for (int value : new int[] {publicAccess, 2, 4, 0, 0, 0, 0}) {
            out.writeShort(value);
        }
        return bytes.toByteArray();
    }
}
