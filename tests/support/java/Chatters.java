import java.io.File;
import java.util.Map;

/** Uses the standard streams, and has a function that exits and one that never returns. */
public class Chatters {
    public boolean bfunc(String name, Map<String, Map<String, String>> bound) throws Exception {
        System.out.println(name + " read " + System.in.read());
        if (name.equals("exits")) {
            System.exit(3);
        }
        if (name.equals("hangs")) {
            new File(System.getenv("XDG_DATA_HOME"), "../hanging").toPath().normalize().toFile().createNewFile();
            Thread.sleep(Long.MAX_VALUE);
        }
        return Integer.parseInt(bound.get("a").get("x")) < (name.equals("small") ? 10 : 1);
    }
}
