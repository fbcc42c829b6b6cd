import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Compiles the Main.java of each folder with one warm javac. A folder whose code has errors gets an errors.txt. */
class CompileAll {
    public static void main(String[] folders) throws IOException {
        for (String folder : folders) {
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            // With -g, as in an IDE, a message about null has the variable's name.
            String[] options = {"-g", "-proc:none", "-encoding", "UTF-8", Path.of(folder, "Main.java").toString()};
            if (ToolProvider.getSystemJavaCompiler().run(null, errors, errors, options) != 0) {
                Files.write(Path.of(folder, "errors.txt"), errors.toByteArray());
            }
        }
    }
}
