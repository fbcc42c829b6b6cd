// What `instrument.ts` has a solution call. It writes variables as JSON, and needs no header of the library.

DOLLIGI_IMPORT("variable") void dolligi_variable(int depth, const char *name, const char *json, int length);
DOLLIGI_IMPORT("watches") bool dolligi_watches(int depth);
DOLLIGI_IMPORT("breadth") int dolligi_breadth();
DOLLIGI_IMPORT("enter") void dolligi_enter(const char *function);
DOLLIGI_IMPORT("step") void dolligi_step(int line);
DOLLIGI_IMPORT("leave") void dolligi_leave();
DOLLIGI_IMPORT("allocated") void dolligi_allocated(const void *block, __SIZE_TYPE__ size);
DOLLIGI_IMPORT("size") int dolligi_size(const void *block);
extern "C" int snprintf(char *__restrict, __SIZE_TYPE__, const char *__restrict, ...);

namespace dolligi {

constexpr int LONGEST = 1 << 16, DEEPEST = 4, MOST_VARIABLES = 48;
inline char json[LONGEST + 64];
inline int length, nesting, breadth;
/** Stands for what cannot be written. */
constexpr char UNKNOWN[] = "\"...\"";

/** What `heap.ts` puts in place of the library's own. */
struct Heap {};
inline void *noted(void *block, __SIZE_TYPE__ size) { return dolligi_allocated(block, size), block; }
inline void *malloc(__SIZE_TYPE__ size) { return noted(__builtin_malloc(size), size); }
inline void *calloc(__SIZE_TYPE__ count, __SIZE_TYPE__ size) { return noted(__builtin_calloc(count, size), count * size); }
inline void free(const void *) {}

inline void put(char c) { if (length < LONGEST) json[length++] = c; }
inline void put(const char *text) { while (*text) put(*text++); }
inline void digits(unsigned long long n) { if (n > 9) digits(n / 10); put(char('0' + n % 10)); }
inline void letter(char c) { put(c < ' ' || c > '~' || c == '"' || c == '\\' ? '?' : c); }
inline void separate() { if (json[length - 1] != '[' && json[length - 1] != '{') put(','); }

/** Of the overloads that fit, the one of the highest rank is taken. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool> struct If {};
template <> struct If<true> { using True = void; };

template <class T> void write(const T &value);

template <class Iterator> void list(Iterator at, Iterator end) {
    put('[');
    for (int count = 0; at != end && count < breadth; ++at, ++count) separate(), write(*at);
    put(']');
}
template <class T> void field(const char *name, const T &value) { separate(), put('"'), put(name), put("\":"), write(value); }

template <class T> void as(const T &, Rank<0>) { put(UNKNOWN); }
template <class T> auto as(const T &value, Rank<1>) -> decltype(value.flip(), void()) { write(bool(value)); }
template <class T> auto as(const T &value, Rank<1>) -> typename If<__is_arithmetic(T) || __is_enum(T)>::True {
    if constexpr (__is_same(T, bool)) put(value ? "true" : "false");
    else if constexpr (__is_floating_point(T)) {
        if (value - value != 0) put("null");
        else if (length < LONGEST) length += snprintf(json + length, 64, "%.15g", double(value));
    } else if (__is_same(T, char) && value >= ' ') put('"'), letter(char(value)), put('"');
    else if (value < 0) put('-'), digits(-(long long)value);
    else digits((unsigned long long)value);
}
template <class T, int SIZE = sizeof(T)> void as(T *const &pointer, Rank<1>) {
    const char *block = (const char *)pointer;
    // `new[]` puts a count before objects that have a destructor.
    const int before = __is_trivially_destructible(T) || dolligi_size(block) ? 0 : alignof(T) > 4 ? alignof(T) : 4;
    const int count = (dolligi_size(block - before) - before) / SIZE;
    if (!pointer) put("null");
    else if (count <= 0) put(UNKNOWN);
    else if (__is_class(T) && (count == 1 || (__is_polymorphic(T) && !before))) as(*pointer, Rank<4>());
    else list(pointer, pointer + count);
}
template <class T> auto as(const T &value, Rank<2>) -> decltype(value.begin() != value.end(), void()) {
    if constexpr (__is_same(typename T::value_type, bool)) {
        put('[');
        int count = 0;
        for (bool bit : value) if (count++ < breadth) separate(), write(bit);
        put(']');
    } else list(value.begin(), value.end());
}
template <class T, __SIZE_TYPE__ N> void as(const T (&values)[N], Rank<3>) { list(values, values + N); }
template <class T> auto as(const T &value, Rank<3>) -> decltype(value.c_str(), void()) {
    put('"');
    for (unsigned at = 0; at < value.size() && at < 80; ++at) letter(value[at]);
    put('"');
}
template <class T> auto as(const T &value, Rank<3>) -> decltype(value.first, void()) {
    put('['), write(value.first), put(','), write(value.second), put(']');
}
template <class T, class = typename T::container_type> void as(const T &adaptor, Rank<3>) {
    struct Opened : T { static const auto &inside(const T &closed) { return closed.*&Opened::c; } };
    write(Opened::inside(adaptor));
}
template <class T, class = typename If<__is_integral(typename T::key_type)>::True, class = typename T::mapped_type>
void as(const T &map, Rank<3>) {
    put('{');
    for (const auto &entry : map) separate(), put('"'), write((long long)entry.first), put("\":"), write(entry.second);
    put('}');
}
template <class T> auto as(const T &value, Rank<4>) -> decltype(value.dolligi_fields()) { put('{'), value.dolligi_fields(), put('}'); }

template <class T> void write(const T &value) {
    if (++nesting > DEEPEST + 1) put(UNKNOWN);
    else as(value, Rank<4>());
    --nesting;
}

struct Variable {
    const char *name;
    const void *address;
    void (*write)(const Variable &);
    int rows, columns;
};

template <class T> Variable variable(const char *name, const T &value) {
    return {name, &value, [](const Variable &self) { write(*(const T *)self.address); }};
}

/** An array of variable length has no type that a template could take. With no rows, it is a single one. */
template <class T> Variable array(const char *name, const T *first, int rows, int columns) {
    return {name, first, [](const Variable &self) {
        const T *row = (const T *)self.address;
        if (!self.rows) return list(row, row + self.columns);
        put('[');
        for (int count = 0; count < self.rows && count < breadth; ++count, row += self.columns) separate(), list(row, row + self.columns);
        put(']');
    }, rows, columns};
}

struct Scope {
    Variable variables[MOST_VARIABLES];
    int count, depth;
    Scope *outer;

    bool add(Variable variable) {
        if (count < MOST_VARIABLES) variables[count++] = variable;
        return true;
    }
};
inline Scope globals, *innermost = &globals;

inline void report() {
    breadth = dolligi_breadth();
    for (Scope *scope = innermost; scope; scope = scope->outer) {
        if (!dolligi_watches(scope->depth)) continue;
        // Backwards, since of two with one name the first to be reported counts.
        for (int index = scope->count; index-- > 0;) {
            const Variable &variable = scope->variables[index];
            length = 0, variable.write(variable);
            const bool is_unknown = length == sizeof UNKNOWN - 1 && !__builtin_memcmp(json, UNKNOWN, length);
            if (length < LONGEST && !is_unknown) dolligi_variable(scope->depth, variable.name, json, length);
        }
    }
}

/** A running function. By the time it is destroyed, so are its variables. */
struct Frame : Scope {
    bool is_open = true;

    explicit Frame(const char *function) {
        count = 0, depth = innermost->depth + 1, outer = innermost, innermost = this;
        dolligi_enter(function);
    }
    Frame &keep(int first) { return count = first < count ? first : count, *this; }
    Frame &operator<<(Variable variable) { return add(variable), *this; }
    void step(int line) { report(), dolligi_step(line); }
    void close() { report(), dolligi_leave(), innermost = outer, is_open = false; }
    ~Frame() { if (is_open) keep(0).close(); }
};

}

inline void *operator new(__SIZE_TYPE__ size, dolligi::Heap) { return dolligi::malloc(size); }
inline void *operator new[](__SIZE_TYPE__ size, dolligi::Heap) { return dolligi::malloc(size); }
