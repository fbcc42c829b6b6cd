package host;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.tools.javac.api.JavacTool;
import com.sun.tools.javac.api.JavacTrees;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.StandardLocation;

/** javac over files in memory. java.base is the only module; the JDK's other classes are on the class path. */
final class Javac implements JavaFileManager {
    private static final List<String> OPTIONS = List.of("-proc:none", "-Xlint:none", "-g", "-XDstringConcat=inline");
    private static final Location BASE = StandardLocation.locationFor("java.base");

    static native String[] classesIn(String packageName, boolean isBase);

    static native byte[] read(String className);

    static native void write(String className, byte[] bytes);

    static native void report(int line, String message);

    static void compile(String code) {
        DiagnosticListener<JavaFileObject> listener = diagnostic -> {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                report((int) diagnostic.getLineNumber(), diagnostic.getMessage(null));
            }
        };
        List<JavaFileObject> sources = List.of(MemoryFile.ofSource(code));
        JavacTask task = JavacTool.create().getTask(new StringWriter(), new Javac(), listener, OPTIONS, null, sources);
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.PARSE) {
                    CompilationUnitTree unit = event.getCompilationUnit();
                    new Survey(unit, JavacTrees.instance(task).getSourcePositions()).scan(unit, null);
                }
            }
        });
        task.call();
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String dottedName, Set<Kind> kinds, boolean recurse) {
        String packageName = dottedName.replace('.', '/');
        List<JavaFileObject> found = new ArrayList<>();
        if (kinds.contains(Kind.CLASS) && (location == BASE || location == StandardLocation.CLASS_PATH)) {
            for (String name : classesIn(packageName, location == BASE)) {
                found.add(MemoryFile.ofClass(name));
            }
        }
        return found;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file.getName().replace('/', '.');
    }

    @Override
    public JavaFileObject getJavaFileForInput(Location location, String name, Kind kind) {
        return location == BASE && kind == Kind.CLASS && name.equals("module-info") ? MemoryFile.ofClass(name) : null;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, Kind kind, FileObject sibling) {
        return MemoryFile.ofClass(name.replace('.', '/'));
    }

    @Override
    public Iterable<Set<Location>> listLocationsForModules(Location location) {
        return location == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(BASE)) : List.of();
    }

    @Override
    public String inferModuleName(Location location) {
        return BASE.getName();
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == BASE || location == StandardLocation.SYSTEM_MODULES || location == StandardLocation.CLASS_PATH;
    }

    @Override
    public boolean contains(Location location, FileObject file) {
        return true;
    }

    @Override
    public boolean isSameFile(FileObject one, FileObject other) {
        return one == other;
    }

    @Override
    public Location getLocationForModule(Location location, String name) {
        return null;
    }

    @Override
    public Location getLocationForModule(Location location, JavaFileObject file) {
        return null;
    }

    @Override
    public ClassLoader getClassLoader(Location location) {
        return null;
    }

    @Override
    public boolean handleOption(String option, Iterator<String> rest) {
        return false;
    }

    @Override
    public int isSupportedOption(String option) {
        return -1;
    }

    @Override
    public FileObject getFileForInput(Location location, String packageName, String name) {
        return null;
    }

    @Override
    public FileObject getFileForOutput(Location location, String packageName, String name, FileObject sibling) {
        return null;
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
