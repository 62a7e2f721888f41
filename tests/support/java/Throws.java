import java.util.Map;

public class Throws {
    public boolean bfunc(String name, Map<String, Map<String, String>> bound) {
        throw new IllegalStateException("no");
    }
}
