#pragma once

#include "engine/java/syntax/tree_builder.h"

#include <tao/pegtl.hpp>

/// Rules that build the tree and report faults. Only parser.cpp includes this.
namespace shufflescope::java::grammar {

using namespace tao::pegtl;
using Input = memory_input<tracking_mode::lazy>;
using Matcher = bool (*)(Input&, TreeBuilder&);

template <class... Rules>
bool matches(Input& in, TreeBuilder& tree) {
    return normal<seq<Rules...>>::template match<apply_mode::nothing, rewind_mode::required, nothing, normal>(
        in, tree);
}

/// A rule that is a plain function. Recursion goes through these, which keeps the templates shallow.
template <Matcher Function>
struct Via {
    using rule_t = Via;
    using subs_t = empty_list;

    template <apply_mode, rewind_mode, template <class...> class, template <class...> class>
    static bool match(Input& in, TreeBuilder& tree) {
        return Function(in, tree);
    }
};

inline Offset here(const Input& in, const TreeBuilder& tree) {
    return tree.offsetOf(in.current());
}

inline bool skipBlanks(Input& in, TreeBuilder& tree) {
    matches<star<sor<space, seq<two<'/'>, until<eolf>>, seq<string<'/', '*'>, until<string<'*', '/'>>>>>>(in,
                                                                                                          tree);
    if (matches<at<string<'/', '*'>>>(in, tree))
        fail(Tr::tr("This comment has no closing */."), here(in, tree));
    return true;
}
using Blanks = Via<skipBlanks>;

inline Offset nextToken(Input& in, TreeBuilder& tree) {
    const auto rewind = in.mark<rewind_mode::required>();
    skipBlanks(in, tree);
    return here(in, tree);
}

inline bool matchNode(Form form, bool takesPrevious, Matcher content, Input& in, TreeBuilder& tree) {
    const std::size_t first = tree.size();
    const Offset start = here(in, tree);
    const Offset begin = takesPrevious ? tree.beginOf(first - 1) : nextToken(in, tree);
    if (!content(in, tree)) {
        tree.dropFrom(first);
        return false;
    }
    const Offset end = here(in, tree);
    tree.gather(form, takesPrevious ? first - 1 : first, end == start ? start : begin, end);
    return true;
}

template <Form F, bool TakesPrevious, class... Rules>
bool matchNodeOf(Input& in, TreeBuilder& tree) {
    return matchNode(F, TakesPrevious, matches<Rules...>, in, tree);
}

/// A node whose children are the nodes that `Rules` make.
template <Form F, class... Rules>
struct Make : Via<matchNodeOf<F, false, Rules...>> {};

/// The same, with the node before it as its first child.
template <Form F, class... Rules>
struct Extend : Via<matchNodeOf<F, true, Rules...>> {};

template <class... Rules>
bool matchDropped(Input& in, TreeBuilder& tree) {
    const std::size_t first = tree.size();
    const bool matched = matches<Rules...>(in, tree);
    tree.dropFrom(first);
    return matched;
}

/// Matches, and leaves nothing in the tree.
template <class... Rules>
struct Drop : Via<matchDropped<Rules...>> {};

/// Looks ahead. No rule inside may hold an expression, so that nothing is parsed more than a few times.
template <class... Rules>
struct Peek : at<Drop<Rules...>> {};

template <class... Rules>
bool matchNested(Input& in, TreeBuilder& tree) {
    tree.enter(here(in, tree));
    const bool matched = matches<Rules...>(in, tree);
    tree.leave();
    return matched;
}

using Phrase = QString (*)();

[[noreturn]] inline void failExpecting(const QString& wanted, Input& in, TreeBuilder& tree) {
    const Offset afterLast = here(in, tree);
    skipBlanks(in, tree);
    if (in.empty())
        fail(fill(Tr::tr("Expected %1, but the code ends."), wanted), afterLast);
    const char* const found = in.current();
    matches<sor<plus<identifier_other>, utf8::any, any>>(in, tree);
    // What is missing at the end of a line belongs to that line, not to the next.
    const std::string_view gap(in.begin() + afterLast, found);
    const bool lineEnded = wanted.size() == 3 && gap.find('\n') != std::string_view::npos;
    fail(fill(Tr::tr("Expected %1, but found \"%2\"."), wanted, excerpt({found, in.current()})),
         lineEnded ? afterLast : tree.offsetOf(found));
}

template <Phrase Wanted>
bool matchExpected(Input& in, TreeBuilder& tree) {
    failExpecting(Wanted(), in, tree);
}

template <class Rule, Phrase Wanted>
struct Need : sor<Rule, Via<matchExpected<Wanted>>> {};

template <Phrase What, class... Rules>
bool matchRefused(Input& in, TreeBuilder& tree) {
    const Offset begin = nextToken(in, tree);
    if (!matchDropped<Rules...>(in, tree))
        return false;
    refuse(What().replace(QStringLiteral("%1"), excerpt({in.begin() + begin, in.current()})), begin);
}

/// Fails the parse if `Rules` match, which must take some text. A %1 in the phrase stands for that text.
template <Phrase What, class... Rules>
struct Refuse : Via<matchRefused<What, Rules...>> {};

} // namespace shufflescope::java::grammar
