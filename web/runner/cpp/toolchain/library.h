// What rewritten C++ solutions call besides `support.h`, and what GCC's library offers beyond libc++.

// `outside.ts` decides what becomes of an index outside a list of numbers.
DOLLIGI_IMPORT("outsideList") void dolligi_outside_list(int index, int size, void *spare);

inline void *dolligi_spare_cell(size_t index, size_t size) {
    static int spare;
    dolligi_outside_list(index, size, &spare);
    return &spare;
}

#define DOLLIGI_FORGIVE(SPECIFIERS, List, T, cell) \
    template <> SPECIFIERS T &std::List<T>::operator[](size_t index) noexcept { \
        return index < size() ? cell : *(T *)dolligi_spare_cell(index, size()); \
    }
#define DOLLIGI_FORGIVE_LISTS(T) \
    DOLLIGI_FORGIVE(inline _LIBCPP_CONSTEXPR_SINCE_CXX20, vector, T, __begin_[index]) \
    DOLLIGI_FORGIVE(inline, deque, T, __map_.begin()[(__start_ + index) / __block_size][(__start_ + index) % __block_size])
DOLLIGI_FORGIVE_LISTS(int)
DOLLIGI_FORGIVE_LISTS(char)

namespace std {

template <class T> constexpr T __gcd(T a, T b, int = 0) { return b == 0 ? a : __gcd<T>(b, a % b, 0); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }

using ::dolligi_size_t;

// The library's sizes and distances are of a 32-bit `long`, and at a judge of the same type as 64-bit numbers.
template <class T> struct dolligi_widened { using type = T; };
template <> struct dolligi_widened<long> { using type = long long; };
template <> struct dolligi_widened<unsigned long> { using type = unsigned long long; };
template <class T> using dolligi_wide_t = typename dolligi_widened<T>::type;
template <class A, class B>
using dolligi_common_t = enable_if_t<!is_same_v<A, B> && is_same_v<dolligi_wide_t<A>, dolligi_wide_t<B>>, dolligi_wide_t<A>>;

template <class A, class B> constexpr dolligi_common_t<A, B> max(A a, B b) { return a < b ? b : a; }
template <class A, class B> constexpr dolligi_common_t<A, B> min(A a, B b) { return b < a ? b : a; }

}

template <class T> DOLLIGI_HELPER constexpr std::dolligi_wide_t<T> dolligi_wide(T size) { return size; }

template <class T, class = std::enable_if_t<std::is_enum_v<T>>> DOLLIGI_HELPER long long dolligi_slot(T value) {
    return dolligi_slot(+std::underlying_type_t<T>(value));
}

/** Zeroes an array of variable length, and copies each row of `values` to the start of its own. */
inline decltype(nullptr) dolligi_initialise(void *array, size_t size, size_t row_size, const void *values, size_t values_size, size_t values_row_size) {
    memset(array, 0, size);
    for (size_t row = 0; row * row_size < size && row * values_row_size < values_size; ++row) {
        memcpy((char *)array + row * row_size, (const char *)values + row * values_row_size, std::min(row_size, values_row_size));
    }
    return nullptr;
}

namespace dolligi {

/** The buffer that GCC gives `cin` or `cout` once it no longer shares that of C. libc++ always shares. */
class OwnBuffer : public std::streambuf {
    char bytes[8191];

    int underflow() override {
        const int count = read(STDIN_FILENO, bytes, sizeof bytes);
        if (count <= 0) return EOF;
        setg(bytes, bytes, bytes + count);
        return (unsigned char)*bytes;
    }
    int sync() override {
        if (pptr() > pbase()) write(STDOUT_FILENO, pbase(), pptr() - pbase());
        setp(bytes, bytes + sizeof bytes);
        return 0;
    }
    int overflow(int c) override {
        sync();
        return c == EOF ? 0 : sputc(c);
    }
};

}

/** Goes around the argument of `sync_with_stdio`. */
inline bool dolligi_sync(bool is_input_tried, bool is_output_tried, bool is_synced) {
    static bool has_parted;
    if (is_synced || has_parted) return is_synced;
    has_parted = true;
    if (is_input_tried) std::cin.rdbuf(new dolligi::OwnBuffer);
    if (is_output_tried) std::cout.rdbuf(new dolligi::OwnBuffer);
    return false;
}
