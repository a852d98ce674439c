package dungeon;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/**
 * Calls a Java solution once for each map; harness.h gives the protocol. Arguments: the source, which has its classes
 * beside it, and its name.
 */
public final class Harness {
    private static final long STACK_BYTES = 64L << 20;

    private final DataInputStream requests =
        new DataInputStream(new BufferedInputStream(new FileInputStream("/dev/fd/3")));
    private final PrintStream replies =
        new PrintStream(new FileOutputStream("/dev/fd/4"), true, StandardCharsets.UTF_8);
    private final File source;
    private final String name;

    private Harness(String[] arguments) throws IOException {
        source = new File(arguments[0]);
        name = arguments[1];
    }

    public static void main(String[] arguments) throws IOException {
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        new Thread(null, new Harness(arguments)::run, "solution", STACK_BYTES).start();
    }

    private void run() {
        reply("started", "");
        try {
            Map<String, Method> found = candidates();
            reply("functions", String.join(" ", found.keySet()));
            serve(new ArrayList<>(found.values()).get(read(1)[0]));
        } catch (ClassNotFoundException error) {
            reply("invalid", error.toString());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private void reply(String word, String text) {
        replies.print(word + " " + text.substring(0, Math.min(text.length(), 2000)).replace('\n', '\t') + "\n");
    }

    private int[] read(int count) throws IOException {
        byte[] bytes = new byte[count * Integer.BYTES];
        int[] numbers = new int[count];
        requests.readFully(bytes);
        ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asIntBuffer().get(numbers);
        return numbers;
    }

    private static boolean takesMap(Method method) {
        Class<?> result = method.getReturnType();
        boolean givesNumber = result.isPrimitive() ? result != void.class && result != boolean.class
                                                   : Number.class.isAssignableFrom(result);
        boolean hasBody = !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers());
        return givesNumber && hasBody && Arrays.equals(method.getParameterTypes(), new Class<?>[] {int[][].class});
    }

    /** Of any top-level class; Solution wins where two have the same name. */
    private Map<String, Method> candidates() throws ClassNotFoundException {
        Map<String, Method> found = new TreeMap<>();
        for (String file : source.getParentFile().list((folder, entry) -> entry.matches("[^$]*\\.class"))) {
            Class<?> owner = Class.forName(file.replace(".class", ""), false, Harness.class.getClassLoader());
            for (Method method : owner.getDeclaredMethods())
                if (takesMap(method) && (file.equals("Solution.class") || !found.containsKey(method.getName())))
                    found.put(method.getName(), method);
        }
        return found;
    }

    private static Object call(Method method, int[][] dungeon) throws ReflectiveOperationException {
        Object solution = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            solution = constructor.newInstance();
        }
        method.setAccessible(true);
        return method.invoke(solution, new Object[] {dungeon});
    }

    private String describe(Throwable error) {
        boolean wrapped = error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError;
        if (wrapped && error.getCause() != null)
            return describe(error.getCause());
        for (StackTraceElement frame : error.getStackTrace())
            if (source.getName().equals(frame.getFileName()))
                return name + ":" + frame.getLineNumber() + ": " + error;
        return error.toString();
    }

    private void serve(Method method) throws IOException {
        while (true) {
            int[] shape = read(2);
            int[][] dungeon = new int[shape[0]][];
            for (int row = 0; row < dungeon.length; row++)
                dungeon[row] = read(shape[1]);
            try {
                reply("answer", String.valueOf(call(method, dungeon)));
            } catch (ReflectiveOperationException | LinkageError error) {
                reply("crash", describe(error));
            }
        }
    }
}
