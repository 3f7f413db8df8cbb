#include "engine/java/reviewing/outline.h"

namespace shufflescope::java {
namespace {

/// What a statement does, as far as it matters for moving another past it.
struct Footprint {
    std::set<const Syntax*> named;   ///< Variables, by the names in their declarations.
    std::set<const Syntax*> changed; ///< Also arrays and builders, whose contents may change.
    bool jumps = false;
    bool writes = false;
    bool readsFields = false;
};

Footprint footprintOf(const Outline& outline, const Syntax& statement) {
    Footprint footprint;
    for (const Syntax* node : nodesIn(statement)) {
        const Note& note = outline.noteOn(*node);
        footprint.jumps = footprint.jumps || node->form == Form::Break || node->form == Form::Continue ||
                          node->form == Form::Return;
        footprint.writes = footprint.writes || note.meaning == Meaning::Output;
        footprint.readsFields = footprint.readsFields || note.type.isRecord() || note.type == Base::Iterator;
        if (note.declared == nullptr)
            continue;
        const Syntax& parent = outline.parentOf(*node);
        footprint.named.insert(note.declared);
        if ((parent.form == Form::Assignment && node == &parent[0]) || parent.form == Form::Postfix ||
            (parent.form == Form::Prefix && parent[0].text.size() == 2) || note.type.isArray() ||
            note.type == Base::Builder)
            footprint.changed.insert(note.declared);
    }
    return footprint;
}

bool areIndependent(const Footprint& a, const Footprint& b) {
    const auto changesNamed = [](const Footprint& one, const Footprint& other) {
        return std::ranges::any_of(one.changed, [&](const Syntax* name) { return other.named.contains(name); });
    };
    return !a.jumps && !b.jumps && !(a.writes && b.writes) && !changesNamed(a, b) && !changesNamed(b, a);
}

/// The statements of a loop, without its braces, and with its variable under another name.
std::string turnOf(const Outline& outline, const std::string& code, const Syntax& loop, std::string_view name) {
    const Syntax& body = loop[3];
    std::vector<Edit> renamings;
    for (const Syntax* use : outline.usesOf(loop[1]))
        renamings.push_back({use->begin - body.begin, use->end() - body.begin, std::string(name)});
    const std::string text = edited(code.substr(body.begin, outline.endOf(body) - body.begin), renamings);
    if (body.form != Form::Block || !text.starts_with('{'))
        return ' ' + text;
    const std::string inner = text.substr(1, text.size() - 2);
    // A comment may need the line break at the end.
    return inner.find("//") != std::string::npos ? inner
                                                 : inner.substr(0, inner.find_last_not_of(" \t\r\n") + 1);
}

/// Moves the first of these statements into the last. Both are loops over the values.
std::optional<std::string> joined(const Outline& outline, const std::string& code,
                                  std::span<const Syntax> statements) {
    const Syntax& first = statements.front();
    const Syntax& second = statements.back();
    const Footprint moved = footprintOf(outline, first[3]);
    for (const Syntax& between : statements.subspan(1, statements.size() - 2))
        if (const Footprint passed = footprintOf(outline, between);
            passed.readsFields || !areIndependent(moved, passed))
            return std::nullopt;
    if (!areIndependent(moved, footprintOf(outline, second[3])) || outline.fetches(first[3]) ||
        outline.fetches(second[3]))
        return std::nullopt;
    const std::string turn = turnOf(outline, code, first, second[1].text);
    const Syntax& body = second[3];
    std::vector<Edit> edits{{first.begin, code.find_first_not_of(" \t\r\n", first.end()), ""}};
    if (body.text.starts_with('{')) {
        edits.push_back({body.begin + 1, body.begin + 1, turn});
    } else {
        edits.push_back({body.begin, body.begin, '{' + turn + ' '});
        edits.push_back({outline.endOf(body), outline.endOf(body), " }"});
    }
    return edited(code, edits);
}

} // namespace

std::optional<std::string> withLoopsJoined(const HookCode& reducer) {
    const Outline outline(reducer);
    const auto isLoop = [&](const Syntax& statement) { return outline.isLoopOverValues(statement); };
    for (const Syntax* block : nodesIn(outline.body())) {
        const std::span<const Syntax> statements = block->children;
        const auto first = std::ranges::find_if(statements, isLoop);
        if (block->form != Form::Block || first == statements.end())
            continue;
        if (const auto second = std::find_if(first + 1, statements.end(), isLoop); second != statements.end())
            return joined(outline, reducer.code.body, {first, second + 1});
    }
    return std::nullopt;
}

} // namespace shufflescope::java
