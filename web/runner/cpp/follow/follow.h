// What an instrumented C++ solution calls. It writes variables as JSON.
// The names that the solution sees start with `dolligi_`, so that none of its macros changes them.

DOLLIGI_IMPORT("variable") void dolligi_variable(int depth, const char *name, const char *json, int length);
DOLLIGI_IMPORT("watches") bool dolligi_watches(int depth);
DOLLIGI_IMPORT("wants") bool dolligi_wants(const char *name);
DOLLIGI_IMPORT("breadth") int dolligi_breadth();
DOLLIGI_IMPORT("enter") void dolligi_enter(const char *function);
DOLLIGI_IMPORT("step") void dolligi_step(int line);
DOLLIGI_IMPORT("leave") void dolligi_leave();
DOLLIGI_IMPORT("allocated") void dolligi_allocated(const void *block, size_t size);
DOLLIGI_IMPORT("size") int dolligi_size(const void *block);

// What `heap.ts` puts in place of the library's own.
struct dolligi_Heap {};
inline void *dolligi_calloc(size_t count, size_t size) {
    void *block = calloc(count, size);
    dolligi_allocated(block, count * size);
    return block;
}
inline void *dolligi_malloc(size_t size) { return dolligi_calloc(1, size); }
inline void dolligi_free(const void *) {}
inline void *operator new(size_t size, dolligi_Heap) { return dolligi_malloc(size); }
inline void *operator new[](size_t size, dolligi_Heap) { return dolligi_malloc(size); }

namespace dolligi {

constexpr int LONGEST_JSON = 1 << 16;
constexpr int LONGEST_NUMBER = 64;
constexpr int LONGEST_TEXT = 80;
constexpr int DEEPEST = 5;
constexpr int MOST_VARIABLES = 48;
/** Stands for what cannot be written. */
constexpr char UNKNOWN[] = "\"...\"";

inline char json[LONGEST_JSON + LONGEST_NUMBER];
inline int length;
inline int nesting;
static const int breadth = dolligi_breadth();

inline void put(char c) {
    if (length < LONGEST_JSON) json[length++] = c;
}
inline void put(const char *text) {
    while (*text) put(*text++);
}
inline void digits(unsigned long long n) {
    if (n > 9) digits(n / 10);
    put(char('0' + n % 10));
}
inline void letter(char c) { put(c < ' ' || c > '~' || c == '"' || c == '\\' ? '?' : c); }
inline void separate() {
    if (json[length - 1] != '[' && json[length - 1] != '{') put(',');
}

/** Of the overloads of `as` that fit, the one of the highest rank is taken. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
using Highest = Rank<5>;

template <class T> void write(const T &value);

template <class Iterator> void list(Iterator at, Iterator end) {
    put('[');
    for (int count = 0; at != end && count < breadth; ++at, ++count) {
        separate();
        dolligi::write(*at);
    }
    put(']');
}

template <class T> void grid(const T *row, int rows, int columns) {
    put('[');
    for (int count = 0; count < rows && count < breadth; ++count, row += columns) {
        separate();
        dolligi::list(row, row + columns);
    }
    put(']');
}

template <class T> void object(const T &value) {
    put('{');
    value.dolligi_fields();
    put('}');
}

/** A link that was never set may point anywhere. */
inline bool is_readable(const void *address, size_t size) {
    const size_t PAGE_BYTES = 1 << 16;
    return size_t(address) >= PAGE_BYTES && size_t(address) <= __builtin_wasm_memory_size(0) * PAGE_BYTES - size;
}

/** The nodes of a linked list, which may be a ring. */
template <class T> void chain(const T *first) {
    put('[');
    const T *node = first;
    for (int count = 0; count < breadth && is_readable(node, sizeof(T)); ++count) {
        separate();
        dolligi::object(*node);
        node = node->dolligi_next();
        if (node == first) break;
    }
    put(']');
}

template <class T, class = void> constexpr bool IS_NODE = false;
template <class T> constexpr bool IS_NODE<T, decltype(std::declval<const T &>().dolligi_next(), void())> = true;

template <class T> void as(const T &, Rank<0>) { put(UNKNOWN); }

/** An element of a `vector<bool>`. */
template <class T> auto as(const T &value, Rank<1>) -> decltype(value.flip(), void()) { write(bool(value)); }

template <class T> auto as(const T &value, Rank<1>) -> std::enable_if_t<__is_arithmetic(T) || __is_enum(T)> {
    if constexpr (__is_same(T, bool)) {
        put(value ? "true" : "false");
    } else if constexpr (__is_floating_point(T)) {
        if (__builtin_isnan(value)) put("\"NaN\"");
        else if (__builtin_isinf(value)) put(value > 0 ? "\"Infinity\"" : "\"-Infinity\"");
        else if (length < LONGEST_JSON) length += snprintf(json + length, LONGEST_NUMBER, "%.15g", double(value));
    } else if (__is_same(T, char) && char(value) >= ' ') {
        put('"');
        letter(char(value));
        put('"');
    } else if (value < T()) {
        put('-');
        digits(-(unsigned long long)value);
    } else {
        digits((unsigned long long)value);
    }
}

template <class T, int SIZE = sizeof(T)> void as(T *const &pointer, Rank<1>) {
    const char *block = (const char *)pointer;
    // `new[]` puts a count before objects that have a destructor.
    const bool has_count = !__is_trivially_destructible(T) && !dolligi_size(block);
    const int before = has_count ? (alignof(T) > 4 ? alignof(T) : 4) : 0;
    const int count = (dolligi_size(block - before) - before) / SIZE;
    if (!pointer) return put("null");
    if constexpr (IS_NODE<T>) return dolligi::chain(pointer);
    if (count <= 0) put(UNKNOWN);
    else if (__is_class(T) && (count == 1 || (__is_polymorphic(T) && !has_count))) as(*pointer, Highest());
    else dolligi::list(pointer, pointer + count);
}

template <class T> auto as(const T &value, Rank<2>) -> decltype(value.begin() != value.end(), void()) {
    if constexpr (__is_same(typename T::value_type, bool)) {
        put('[');
        int count = 0;
        for (auto bit = value.begin(); bit != value.end() && count < breadth; ++bit, ++count) {
            separate();
            write(bool(*bit));
        }
        put(']');
    } else {
        dolligi::list(value.begin(), value.end());
    }
}

template <class T, size_t N> void as(const T (&values)[N], Rank<3>) { dolligi::list(values, values + N); }

template <size_t N> void as(const std::bitset<N> &bits, Rank<3>) {
    put('[');
    for (int index = 0; index < N && index < breadth; ++index) {
        separate();
        put(bits[index] ? '1' : '0');
    }
    put(']');
}

template <class T> auto as(const T &text, Rank<3>) -> decltype(text.c_str(), void()) {
    put('"');
    for (size_t at = 0; at < text.size() && at < LONGEST_TEXT; ++at) letter(text[at]);
    put('"');
}

template <class A, class B> void as(const std::pair<A, B> &pair, Rank<3>) {
    put('[');
    dolligi::write(pair.first);
    put(',');
    dolligi::write(pair.second);
    put(']');
}

/** A stack or a queue keeps its container in the protected member `c`. */
template <class T, class = typename T::container_type> void as(const T &adaptor, Rank<3>) {
    struct Opened : T {
        static const auto &inside(const T &closed) { return closed.*&Opened::c; }
    };
    dolligi::write(Opened::inside(adaptor));
}

template <class T, class = std::enable_if_t<__is_integral(typename T::key_type)>, class = typename T::mapped_type>
void as(const T &map, Rank<3>) {
    put('{');
    for (const auto &entry : map) {
        separate();
        put('"');
        write((long long)entry.first);
        put("\":");
        dolligi::write(entry.second);
    }
    put('}');
}

template <class T> auto as(const T &value, Rank<4>) -> decltype(value.dolligi_fields()) { dolligi::object(value); }

template <class T> void write(const T &value) {
    if (++nesting > DEEPEST) put(UNKNOWN);
    else as(value, Highest());
    --nesting;
}

struct Variable {
    const char *name;
    const void *address;
    void (*write)(const Variable &);
    int rows;
    int columns;
    bool is_wanted;
};

struct Scope {
    Variable variables[MOST_VARIABLES];
    int count;
    int depth;
    Scope *outer;

    void dolligi_add(Variable variable) {
        variable.is_wanted = breadth > 0 && dolligi_wants(variable.name);
        if (count < MOST_VARIABLES) variables[count++] = variable;
    }
    void dolligi_keep(int first) {
        if (first < count) count = first;
    }
};

}

inline dolligi::Scope dolligi_globals;

namespace dolligi {

inline Scope *innermost = &dolligi_globals;

inline void report() {
    if (breadth == 0) return;
    for (Scope *scope = innermost; scope; scope = scope->outer) {
        if (!dolligi_watches(scope->depth)) continue;
        // Backwards, since of two with one name the first to be reported counts.
        for (int index = scope->count; index-- > 0;) {
            const Variable &variable = scope->variables[index];
            if (!variable.is_wanted) continue;
            length = 0;
            variable.write(variable);
            const bool is_unknown = length == sizeof UNKNOWN - 1 && !memcmp(json, UNKNOWN, length);
            if (length < LONGEST_JSON && !is_unknown) dolligi_variable(scope->depth, variable.name, json, length);
        }
    }
}

}

inline void dolligi_report_step(int line) {
    dolligi::report();
    dolligi_step(line);
}

/** A running function. */
struct dolligi_Frame : dolligi::Scope {
    bool is_open = true;

    explicit dolligi_Frame(const char *function) {
        count = 0;
        depth = dolligi::innermost->depth + 1;
        outer = dolligi::innermost;
        dolligi::innermost = this;
        dolligi_enter(function);
    }
    void dolligi_close() {
        dolligi::report();
        dolligi_leave();
        dolligi::innermost = outer;
        is_open = false;
    }
    /** After a `return`, the function's variables have been destroyed by now. */
    ~dolligi_Frame() {
        if (!is_open) return;
        count = 0;
        dolligi_close();
    }
};

template <class T> void dolligi_field(const char *name, const T &value) {
    dolligi::separate();
    dolligi::put('"');
    dolligi::put(name);
    dolligi::put("\":");
    dolligi::write(value);
}

template <class T> dolligi::Variable dolligi_plain(const char *name, const T &value) {
    return {name, (const void *)&value, [](const dolligi::Variable &self) { dolligi::write(*(const T *)self.address); }};
}

/** An array with no rows has one dimension. */
template <class T> dolligi::Variable dolligi_array(const char *name, const T *first, int rows, int columns) {
    const auto write = [](const dolligi::Variable &self) {
        const T *first = (const T *)self.address;
        if (self.rows) dolligi::grid(first, self.rows, self.columns);
        else dolligi::list(first, first + self.columns);
    };
    return {name, (const void *)first, write, rows, columns};
}

/** A pointer to rows of `T`. */
template <class T> dolligi::Variable dolligi_rows(const char *name, const void *pointer, const T *, int columns) {
    const auto write = [](const dolligi::Variable &self) {
        const T *first = *(const T *const *)self.address;
        const int rows = self.columns > 0 ? dolligi_size(first) / sizeof(T) / self.columns : 0;
        if (rows > 0) dolligi::grid(first, rows, self.columns);
        else dolligi::put(dolligi::UNKNOWN);
    };
    return {name, pointer, write, 0, columns};
}
