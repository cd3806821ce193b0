// The part of the JDK that programs can use. library.ts reads it, and runtime/ implements it.
//
// A class starts with `PACKAGE NAME: SUPERTYPES`, and `@` marks a functional interface. Members
// are separated by semicolons. After a method, `!` says that it changes its object or its argument,
// and `= NAME` gives the implementation if that has another name.
//
// A parameter of type `text` takes any value, and converts it to a string.
//
// `missing` lists the methods that are absent, or lack overloads. Calling one leaves a program
// unjudged, whereas an unknown name is a compile error. A class without that list may lack any.

const each = (types: string, members: (type: string) => string): string =>
  types.split(' ').map(members).join('\n');

const box = (name: string, type: string, members = ''): string => `
lang ${name}: ${/char|bool/.test(type) ? '' : 'Number'} Comparable<${name}>
  new(${type}); static ${name} valueOf(${type}); ${type} ${type}Value() = unwrap
  static int compare(${type}, ${type}); static String toString(text) = text
  ${members}`;

const integers = (name: string, type: string): string => `
  static ${type} MAX_VALUE; static ${type} MIN_VALUE; static ${name} valueOf(String) = boxedParse
  static ${type} parse${type === 'int' ? 'Int' : name}(String) = parse
  ${each('max min sum', (method) => `static ${type} ${method}(${type}, ${type})`)}
  static int bitCount(${type}); static int numberOfTrailingZeros(${type})
  static int numberOfLeadingZeros(${type}); static String toBinaryString(${type})
  static ${type} lowestOneBit(${type}); static ${type} highestOneBit(${type})`;

const exception = (header: string): string => `${header}\n  new(); new(String)`;

const arrays = (item: string): string => `
  static void fill(${item}[], ${item})!; static void fill(${item}[], int, int, ${item})! = fillRange
  static ${item}[] copyOf(${item}[], int); static ${item}[] copyOfRange(${item}[], int, int)
  static String toString(${item}[]) = text; static boolean equals(${item}[], ${item}[])
  static void sort(${item}[])!; static int hashCode(${item}[])`;

const collection = (header: string, members = ''): string => `${header}
  new(); new(int); new(Collection<E>); Object clone(); ${members}`;

const DEQUE = `void addFirst(E)!; void addLast(E)! = add; E removeFirst()!; E removeLast()!
  E getFirst(); E getLast()`;

export const SIGNATURES: string = `
lang Object:
  boolean equals(Object); int hashCode(); String toString()
  missing: new getClass notify notifyAll wait clone
lang Cloneable:
io Serializable:
lang Comparable<T>:
  int compareTo(T)
  missing:
lang Number:
  int intValue(); long longValue(); double doubleValue()
${box('Integer', 'int', integers('Integer', 'int'))}
${box('Long', 'long', integers('Long', 'long'))}
${box('Byte', 'byte')}
${box('Short', 'short')}
${box('Float', 'float')}
${box('Double', 'double', 'static double MAX_VALUE; static double parseDouble(String)')}
${box('Boolean', 'boolean', 'static Boolean TRUE; static Boolean FALSE')}
${box('Character', 'char', 'static boolean isDigit(char); static int getNumericValue(char)')}
lang CharSequence:
  int length(); char charAt(int); boolean isEmpty(); IntStream chars()
  missing: codePoints subSequence
lang String: CharSequence Comparable<String>
  new(); new(char[]) = ofLetters; new(String); new(StringBuilder) = ofBuilder
  new(StringBuffer) = ofBuilder; new(char[], int, int) = ofRange; new(byte[]) = ofLetters
  static String valueOf(text) = text; static String copyValueOf(text) = text
  static String format(String, Object...); String formatted(Object...)
  static String join(CharSequence, CharSequence...); static String join(CharSequence, Iterable<CharSequence>)
  String substring(int); String substring(int, int); char[] toCharArray(); String repeat(int)
  int indexOf(int); int indexOf(String); int indexOf(int, int); int indexOf(String, int)
  int lastIndexOf(int); int lastIndexOf(String); boolean contains(CharSequence)
  boolean startsWith(String); boolean endsWith(String); boolean equalsIgnoreCase(String)
  String concat(String); String trim(); String strip() = trim; boolean isBlank(); String intern()
  String replace(char, char); String replace(CharSequence, CharSequence)
  String replaceAll(String, String); String[] split(String); String toUpperCase(); String toLowerCase()
  missing: codePointAt codePointBefore codePointCount compareToIgnoreCase contentEquals copyValueOf
  missing: describeConstable format getBytes getChars indent lastIndexOf lines matches offsetByCodePoints
  missing: regionMatches replaceFirst resolveConstantDesc split splitWithDelimiters startsWith stripIndent
  missing: stripLeading stripTrailing toLowerCase toUpperCase transform translateEscapes valueOf
${each(
  'StringBuilder StringBuffer',
  (name) => `lang ${name}: CharSequence
  new(); new(int); new(CharSequence)
  ${name} append(text)!; ${name} insert(int, text)!; ${name} reverse()!; void setCharAt(int, char)!
  ${name} deleteCharAt(int)!; ${name} delete(int, int)!; ${name} replace(int, int, String)!
  void setLength(int)!; String substring(int); String substring(int, int); int indexOf(String)
  missing: append appendCodePoint capacity codePointAt codePointBefore codePointCount compareTo getChars
  missing: ensureCapacity indexOf insert lastIndexOf offsetByCodePoints repeat trimToSize`,
)}
lang Math:
  static int abs(int) = absInt; static long abs(long) = absLong; static float abs(float); static double abs(double)
  ${each('int long float double', (it) => `static ${it} max(${it}, ${it}); static ${it} min(${it}, ${it})`)}
  static double pow(double, double); static double random(); static long round(double)
  static int round(float) = roundFloat; static int floorMod(int, int); static int floorDiv(int, int)
  ${each('sqrt floor ceil log log10 exp signum', (name) => `static double ${name}(double)`)}
  static double PI; static double E
lang System:
  static PrintStream out; static PrintStream err; static InputStream in
  static void arraycopy(Object, int, Object, int, int)!; static void exit(int)
  static long currentTimeMillis(); static long nanoTime(); static String lineSeparator()
lang Thread:
  static void sleep(long) throws InterruptedException
lang Throwable:
  String getMessage(); void printStackTrace()
${[
  'lang Exception: Throwable',
  'lang Error: Throwable',
  'lang ArrayStoreException: RuntimeException',
  'lang RuntimeException: Exception',
  'lang InterruptedException: Exception',
  'io IOException: Exception',
  'lang IllegalArgumentException: RuntimeException',
  'lang NumberFormatException: IllegalArgumentException',
  'util IllegalFormatException: IllegalArgumentException',
  'lang IllegalStateException: RuntimeException',
  'lang IndexOutOfBoundsException: RuntimeException',
  'lang ArrayIndexOutOfBoundsException: IndexOutOfBoundsException',
  'lang StringIndexOutOfBoundsException: IndexOutOfBoundsException',
  'lang ArithmeticException: RuntimeException',
  'lang NullPointerException: RuntimeException',
  'lang NegativeArraySizeException: RuntimeException',
  'lang UnsupportedOperationException: RuntimeException',
  'util ConcurrentModificationException: RuntimeException',
  'util EmptyStackException: RuntimeException',
  'util NoSuchElementException: RuntimeException',
  'util InputMismatchException: NoSuchElementException',
]
  .map(exception)
  .join('\n')}

io InputStream:
io InputStreamReader:
  new(InputStream)
io BufferedReader:
  new(InputStreamReader); String readLine() throws IOException; void close() throws IOException
util Scanner:
  new(InputStream); new(InputStreamReader); new(BufferedReader); void close()
  int nextInt(); long nextLong(); String next(); String nextLine()
  boolean hasNext(); boolean hasNextInt(); boolean hasNextLine()
util StringTokenizer:
  new(String); String nextToken(); boolean hasMoreTokens()
io PrintStream:
  void print(text); void println(text); void println(); void flush(); void close()
  PrintStream printf(String, Object...); PrintStream format(String, Object...) = printf
  missing: new append charset checkError format printf write writeBytes
io OutputStreamWriter:
  new(PrintStream)
io BufferedWriter:
  new(OutputStreamWriter); void write(String) throws IOException = print
  void newLine() throws IOException = println; void flush() throws IOException; void close() throws IOException
io PrintWriter:
  new(PrintStream); new(OutputStreamWriter); new(BufferedWriter); new(PrintStream, boolean)
  void print(text); void println(text); void println(); void flush(); void close()
  PrintWriter printf(String, Object...)
util Random:
  new(); new(long); int nextInt(int); double nextDouble(); boolean nextBoolean()

@lang Runnable:
  void run()
@util Comparator<T>:
  int compare(T, T); static Comparator<U> comparingInt(ToIntFunction<U>)
${[
  'Function<T,R>:\n  R apply(T)',
  'BiFunction<T,U,R>:\n  R apply(T, U)',
  'Predicate<T>:\n  boolean test(T)',
  'BiPredicate<T,U>:\n  boolean test(T, U)',
  'Consumer<T>:\n  void accept(T)',
  'BiConsumer<T,U>:\n  void accept(T, U)',
  'Supplier<T>:\n  T get()',
  'IntFunction<R>:\n  R apply(int)',
  'ToIntFunction<T>:\n  int applyAsInt(T)',
  'IntPredicate:\n  boolean test(int)',
  'IntConsumer:\n  void accept(int)',
  'IntUnaryOperator:\n  int applyAsInt(int)',
]
  .map((header) => `@util.function ${header}`)
  .join('\n')}

util Iterator<E>:
  boolean hasNext(); E next(); void remove()!
lang Iterable<E>:
  Iterator<E> iterator(); void forEach(Consumer<E>)
  missing: spliterator
util Collection<E>: Iterable<E>
  int size(); boolean isEmpty(); boolean contains(Object); boolean add(E)!; boolean remove(Object)!
  boolean addAll(Collection<E>)!; boolean containsAll(Collection<?>); void clear()!
  boolean removeAll(Collection<?>)!; boolean retainAll(Collection<?>)!; boolean removeIf(Predicate<E>)!
  Stream<E> stream() = iterate; Object[] toArray(); T[] toArray(T[])
  missing: addAll parallelStream toArray
util List<E>: Collection<E>
  E get(int); E set(int, E)!; void add(int, E)! = insert; E remove(int)! = removeAt
  int indexOf(Object); int lastIndexOf(Object); void sort(Comparator<E>)!; ${DEQUE}
  List<E> subList(int, int); static List<T> of(T...); static List<T> copyOf(Collection<T>)
  missing: listIterator replaceAll reversed
util Queue<E>: Collection<E>
  boolean offer(E)! = add; E poll()! = pollFirst; E peek() = peekFirst; E remove()! = removeFirst
  E element() = getFirst
  missing:
util Deque<E>: Queue<E>
  ${DEQUE}; void push(E)! = addFirst; E pop()! = removeFirst; boolean offerLast(E)! = add
  E pollFirst()!; E pollLast()!; E peekFirst(); E peekLast()
  missing: descendingIterator offerFirst removeFirstOccurrence removeLastOccurrence reversed
${collection('util ArrayList<E>: List<E>')}
  missing: ensureCapacity trimToSize
util LinkedList<E>: List<E> Deque<E>
  new(); new(Collection<E>); Object clone()
  missing:
${collection('util ArrayDeque<E>: Deque<E>')}
  missing:
${collection('util Vector<E>: List<E>', 'E elementAt(int) = get; void addElement(E)! = add; E lastElement() = getLast')}
util Stack<E>: Vector<E>
  new(); E push(E)!; E pop()!; E peek(); boolean empty() = isEmpty
util Set<E>: Collection<E>
  missing: copyOf of
${collection('util HashSet<E>: Set<E>')}
  missing: new newHashSet
${collection('util LinkedHashSet<E>: HashSet<E>')}
util TreeSet<E>: Set<E>
  new(); new(Collection<E>)
util Entry<K,V>:
  K getKey(); V getValue()
util Map<K,V>:
  int size(); boolean isEmpty(); V get(Object); V getOrDefault(Object, V); V put(K, V)!
  V putIfAbsent(K, V)!; V remove(Object)!; boolean containsKey(Object); boolean containsValue(Object)
  void clear()!; void putAll(Map<K,V>)!; Set<K> keySet(); Collection<V> values(); Set<Entry<K,V>> entrySet()
  V merge(K, V, BiFunction<V,V,V>)!; V computeIfAbsent(K, Function<K,V>)!; void forEach(BiConsumer<K,V>)
  missing: compute computeIfPresent copyOf entry of ofEntries remove replace replaceAll
util HashMap<K,V>: Map<K,V>
  new(); new(int); new(Map<K,V>)
  missing: new newHashMap
util LinkedHashMap<K,V>: HashMap<K,V>
  new(); new(int); new(Map<K,V>)
util TreeMap<K,V>: Map<K,V>
  new(); new(Map<K,V>)
util BitSet:
  new(); new(int); boolean get(int); void set(int)!; void set(int, boolean)!; void clear(int)!; void flip(int)!
util Arrays:
  ${each('T boolean byte char short int long float double', arrays)}
  static List<T> asList(T...); static String deepToString(Object[]); static void sort(T[], Comparator<T>)!
  static boolean deepEquals(Object[], Object[]); static void setAll(T[], IntFunction<T>)!
  static void setAll(int[], IntUnaryOperator)!; static Stream<T> stream(T[]); static IntStream stream(int[])
  missing: binarySearch compare compareUnsigned copyOf copyOfRange deepHashCode equals mismatch parallelPrefix
  missing: parallelSetAll parallelSort setAll sort spliterator stream
util Collections:
  static void sort(List<T>)!; static void sort(List<T>, Comparator<T>)!; static void reverse(List<?>)!
  static void swap(List<?>, int, int)!; static List<T> nCopies(int, T); static List<T> emptyList()
  static T max(Collection<T>); static T min(Collection<T>); static List<T> unmodifiableList(List<T>)
  static boolean addAll(Collection<T>, T...)!; static List<T> singletonList(T)
util Objects:
  static boolean equals(Object, Object); static int hash(Object...)
util.stream Collector<T,R>:
util.stream Collectors:
  static Collector<T,List<T>> toList(); static Collector<CharSequence,String> joining()
  static Collector<CharSequence,String> joining(CharSequence); static Collector<T,C> toCollection(Supplier<C>)
util.stream Stream<T>:
  Stream<R> map(Function<T,R>); IntStream mapToInt(ToIntFunction<T>) = map; Stream<T> filter(Predicate<T>)
  void forEach(Consumer<T>); R collect(Collector<T,R>); List<T> toList(); long count()
  A[] toArray(IntFunction<A[]>); static Stream<U> of(U...)
  ${each('any all none', (word) => `boolean ${word}Match(Predicate<T>)`)}
util.stream IntStream:
  static IntStream range(int, int); static IntStream rangeClosed(int, int); Stream<Integer> boxed()
  Stream<R> mapToObj(IntFunction<R>) = map; IntStream map(IntUnaryOperator); IntStream filter(IntPredicate)
  void forEach(IntConsumer); int sum(); long count(); int[] toArray()
  ${each('any all none', (word) => `boolean ${word}Match(IntPredicate)`)}
`;
