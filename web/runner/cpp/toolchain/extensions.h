// Stands in for the headers of GCC's own containers. Many solutions name them in a template and never use one.
#pragma once

namespace __gnu_pbds {
struct null_type;
struct rb_tree_tag;
template <class...> struct tree_order_statistics_node_update;
template <class Key, class Value, class Less = void, class Tag = void,
          template <class...> class Update = tree_order_statistics_node_update>
struct tree;
template <class...> struct gp_hash_table;
template <class...> struct cc_hash_table;
}

namespace __gnu_cxx {
template <class...> struct rope;
using crope = rope<char>;
}
