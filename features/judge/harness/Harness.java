package dungeon;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Calls a Java solution once for each map; harness.h gives the protocol. The argument is the scratch folder. */
public final class Harness {
    private static final long STACK_BYTES = 64L << 20;
    private static final String MAP = "(int|long)\\[]\\[]|(java.util.(Array)?List<){2}java.lang.Integer>>";

    private final String work;
    private final String program = System.getenv("DUNGEON_PROGRAM");
    private DataInputStream requests;
    private PrintStream replies = System.err;

    private Harness(String work) {
        this.work = work;
    }

    public static void main(String[] arguments) {
        Harness harness = new Harness(arguments[0]);
        new Thread(null, null, "solution", STACK_BYTES) {
            @Override
            public void run() {
                harness.run();
            }
        }.start();
    }

    private void run() {
        try {
            if (!program.isEmpty()) {
                runProgram();
                return;
            }
            requests = new DataInputStream(new BufferedInputStream(new FileInputStream("/dev/fd/3")));
            replies = new PrintStream(new FileOutputStream("/dev/fd/4"), true, StandardCharsets.UTF_8);
            if (System.getenv("DUNGEON_VERBOSE").isEmpty())
                System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            reply("started", "");
            Map<String, Method> found = candidates();
            reply("functions", String.join(" ", found.keySet()));
            serve(new ArrayList<>(found.values()).get(read(1)[0]));
        } catch (IOException | ReflectiveOperationException | LinkageError error) {
            System.err.println(describe(error));
            System.exit(1);
        }
    }

    private void runProgram() throws ReflectiveOperationException {
        Method main = new ArrayList<>(candidates().values()).get(Integer.parseInt(program));
        main.invoke(null, (Object) new String[0]);
        System.out.flush();
    }

    private void reply(String word, String text) {
        replies.print(word + " " + text.substring(0, Math.min(text.length(), 4000)).replace('\n', '\t') + "\n");
    }

    private int[] read(int count) throws IOException {
        byte[] bytes = new byte[count * Integer.BYTES];
        int[] numbers = new int[count];
        requests.readFully(bytes);
        ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asIntBuffer().get(numbers);
        return numbers;
    }

    /** What the protocol puts after its name, or null if it is no entry point. */
    private static String markOf(Method method) {
        StringBuilder given = new StringBuilder();
        for (Type type : method.getGenericParameterTypes())
            given.append(type.getTypeName().replaceAll(MAP, "map")).append(' ');
        if (method.getName().startsWith("main") && Modifier.isStatic(method.getModifiers()) &&
            given.toString().equals("java.lang.String[] "))
            return Boolean.getBoolean("dungeon.reads") ? "/program" : null;
        Class<?> result = method.getReturnType();
        boolean givesNumber = result.isPrimitive() ? result != void.class && result != boolean.class
                                                   : Number.class.isAssignableFrom(result);
        if (!givesNumber || method.isSynthetic() || Modifier.isAbstract(method.getModifiers()))
            return null;
        return given.toString().equals("map ")                  ? ""
        : given.toString().matches("map int int |int int map ") ? "/sizes"
                                                                : null;
    }

    /** Of every class that has a name, nested or not. */
    private Map<String, Method> candidates() throws ClassNotFoundException {
        Map<String, Method> found = new TreeMap<>();
        for (String file : new File(work, "classes").list()) {
            if (!file.endsWith(".class") || file.matches(".*\\$\\d.*"))
                continue;
            Class<?> owner = Class.forName(file.replace(".class", ""), false, Harness.class.getClassLoader());
            for (Method method : owner.getDeclaredMethods()) {
                String mark = markOf(method);
                method.setAccessible(true);
                if (mark == null || !(Modifier.isStatic(method.getModifiers()) || constructorOf(owner) != null))
                    continue;
                // Of overloads, the one that takes an array.
                String name = String.join(".", owner.getName().replace('$', '.'), method.getName().concat(mark));
                if (!found.containsKey(name) || method.getParameterTypes()[0] == int[][].class)
                    found.put(name, method);
            }
        }
        return found;
    }

    /** The one that takes nothing, or for an inner class only the outer object. */
    private static Constructor<?> constructorOf(Class<?> owner) {
        boolean isInner = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
        for (Constructor<?> constructor : owner.getDeclaredConstructors())
            if (constructor.getParameterCount() == (isInner ? 1 : 0) && !Modifier.isAbstract(owner.getModifiers()))
                return isInner && constructorOf(owner.getDeclaringClass()) == null ? null : constructor;
        return null;
    }

    private static Object create(Class<?> owner) throws ReflectiveOperationException {
        Constructor<?> constructor = constructorOf(owner);
        constructor.setAccessible(true);
        return constructor.getParameterCount() == 0 ? constructor.newInstance()
                                                    : constructor.newInstance(create(owner.getDeclaringClass()));
    }

    private static Object convert(int[][] dungeon, Class<?> type) {
        if (type == int[][].class)
            return dungeon;
        if (type == long[][].class)
            return Arrays.stream(dungeon)
                .map(row -> Arrays.stream(row).asLongStream().toArray())
                .toArray(long[][] ::new);
        List<List<Integer>> rows = new ArrayList<>();
        for (int[] row : dungeon)
            rows.add(Arrays.stream(row).boxed().collect(Collectors.toCollection(ArrayList::new)));
        return rows;
    }

    private static Object call(Method method, int[][] dungeon) throws ReflectiveOperationException {
        List<Object> arguments = new ArrayList<>();
        int[] sizes = {dungeon.length, dungeon[0].length};
        int sized = 0;
        for (Class<?> type : method.getParameterTypes())
            arguments.add(type == int.class ? sizes[sized++] : convert(dungeon, type));
        Object solution = Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
        return method.invoke(solution, arguments.toArray());
    }

    private String describe(Throwable error) {
        boolean wrapped = error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError;
        if (wrapped && error.getCause() != null)
            return describe(error.getCause());
        for (StackTraceElement frame : error.getStackTrace())
            if ("solution.java".equals(frame.getFileName()))
                return work + "/solution.java:" + frame.getLineNumber() + ": " + error;
        return error.toString();
    }

    private void serve(Method method) throws IOException {
        while (true) {
            int[] shape = read(2);
            int[][] dungeon = new int[shape[0]][];
            for (int row = 0; row < dungeon.length; row++)
                dungeon[row] = read(shape[1]);
            try {
                String answer = String.valueOf(call(method, dungeon));
                System.out.flush();
                reply("answer", answer);
            } catch (ReflectiveOperationException | LinkageError error) {
                System.out.flush();
                reply("crash", describe(error));
            }
        }
    }
}
