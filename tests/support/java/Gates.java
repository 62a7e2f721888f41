import java.util.List;
import java.util.Map;

/** Spoils the maps that it is given, and uses an inner class, as users' functions may. */
public class Gates {
    public boolean bfunc(String name, Map<String, Map<String, String>> bound) {
        return Names.same(bound.get("i").remove("k"), bound.get("o").remove("k"))
            && bound.get("i").get("ctx_id").equals("ctx_0");
    }

    public boolean mfunc(String name, Map<String, String> fields, List<String> arguments) {
        return !fields.containsKey("ctx_id") && name.equalsIgnoreCase("is" + fields.remove("gate"));
    }

    static class Names {
        static boolean same(String first, String second) {
            return first.equals(second) && first.length() == 3;
        }
    }
}
