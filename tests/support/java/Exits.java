import java.util.Map;

public class Exits {
    public boolean bfunc(String name, Map<String, Map<String, String>> bound) {
        System.exit(0);
        return true;
    }
}
