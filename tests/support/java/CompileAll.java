import java.io.File;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** Compiles each folder's sources into a folder of its name below the first. Starting a compiler takes the longest. */
public class CompileAll {
    public static void main(String[] folders) {
        for (int at = 1; at < folders.length; at++) {
            File folder = new File(folders[at]);
            List<String> arguments = new ArrayList<>(List.of("-d", folders[0] + "/" + folder.getName()));
            for (File source : folder.listFiles((in, name) -> name.endsWith(".java"))) {
                arguments.add(source.getPath());
            }
            if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(new String[0])) != 0) {
                System.exit(1);
            }
        }
    }
}
