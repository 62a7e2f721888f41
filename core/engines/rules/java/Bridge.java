import java.io.File;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One use of a user's bfunc or mfunc. It builds the fresh maps on the Java side, so that a call crosses JNI once. It
 * must stay a single class, as it is defined from bytes inside the program.
 */
final class Bridge {
    private final MethodHandle method;
    private final String name;
    private final String[] texts;

    Bridge(Object method, String name, String[] texts) {
        this.method = (MethodHandle) method;
        this.name = name;
        this.texts = texts;
    }

    /** The method of a new instance of the class. Its companion classes are found in the same folder. */
    static Object load(String folder, String className, boolean asMatchers) throws Exception {
        URL[] path = {new File(folder).toURI().toURL()};
        Class<?> type = Class.forName(className, true, new URLClassLoader(path));
        java.lang.reflect.Method method = asMatchers ? type.getMethod("mfunc", String.class, Map.class, List.class)
                                                     : type.getMethod("bfunc", String.class, Map.class);
        method.setAccessible(true);
        MethodType shape = MethodType.methodType(boolean.class, method.getParameterTypes());
        MethodHandle handle = MethodHandles.lookup().unreflect(method);
        boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
        return (isStatic ? handle : handle.bindTo(type.getConstructor().newInstance())).asType(shape);
    }

    /** The id, then each name and value, from UTF-8 cut at the given ends. */
    static Object record(byte[] bytes, int[] ends) {
        String[] pieces = new String[ends.length];
        for (int at = 0, begin = 0; at < ends.length; begin = ends[at++]) {
            pieces[at] = new String(bytes, begin, ends[at] - begin, StandardCharsets.UTF_8);
        }
        return pieces;
    }

    boolean matches(Object record) throws Throwable {
        List<String> arguments = new ArrayList<>(Arrays.asList(texts));
        return (boolean) method.invokeExact(name, withFields(new HashMap<>(), record), arguments);
    }

    boolean holdsForFew(Object first, Object second) throws Throwable {
        return holds(new Object[] {first, second});
    }

    boolean holds(Object[] records) throws Throwable {
        Map<String, Map<String, String>> bound = new HashMap<>();
        for (int at = 0; at < texts.length; at++) {
            Map<String, String> fields = new HashMap<>();
            fields.put("ctx_id", ((String[]) records[at])[0]);
            bound.put(texts[at], withFields(fields, records[at]));
        }
        return (boolean) method.invokeExact(name, bound);
    }

    static String describe(Throwable failure) {
        boolean wraps = failure instanceof java.lang.reflect.InvocationTargetException
            || failure instanceof ExceptionInInitializerError;
        return String.valueOf(wraps ? failure.getCause() : failure);
    }

    private static Map<String, String> withFields(Map<String, String> fields, Object record) {
        String[] pieces = (String[]) record;
        for (int at = 1; at < pieces.length; at += 2) {
            fields.put(pieces[at], pieces[at + 1]);
        }
        return fields;
    }
}
