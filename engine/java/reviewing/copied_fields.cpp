#include "engine/java/reviewing/outline.h"

namespace shufflescope::java {
namespace {

/// For each of CheckedHook::trees.
using TreeEdits = std::array<std::vector<Edit>, 3>;

/// A variable that holds one field of a kept object.
struct FieldCopy {
    Base type;
    std::string read; ///< Such as "best.n".
};

/// Whether a variable holds a key or a value that a later fetch can overwrite.
bool keepsObject(const Outline& outline, const Syntax& variable) {
    if (variable.form != Form::Variable || !outline.noteOn(variable[0]).type.isRecord())
        return false;
    const Syntax& declaration = outline.parentOf(variable);
    return outline.noteOn(variable[0]).changes ||
           std::ranges::any_of(outline.parentOf(declaration).children, [&](const Syntax& later) {
               return later.begin > declaration.begin && outline.fetches(later);
           });
}

/// The read of a field that starts at this use of a variable, up to its plain value. Null if there is none.
const Syntax* fieldReadAt(const Outline& outline, const Syntax& use) {
    const Syntax* read = nullptr;
    for (const Syntax* inner = &use;; inner = read) {
        const Syntax& outer = outline.parentOf(*inner);
        const Meaning meaning = outline.noteOn(outer).meaning;
        if (meaning != Meaning::Field && !isCallOf(outer, {"get", "toString"}))
            return read;
        read = &outer;
    }
}

std::string copyName(const Outline& outline, const Syntax& use, const Syntax& read) {
    std::string field = outline.fieldOf(outline.parentOf(use));
    field = identifiers({field.empty() ? std::string(nameOf(outline.noteOn(read).type.base)) : field}).front();
    std::string name =
        std::string(use.text) + toQString(field).left(1).toUpper().toStdString() + field.substr(1);
    while (outline.checked().declaredNames.contains(name))
        name += '2';
    return name;
}

/// Returns false if the object is used as a whole, which no copy of its fields can stand for.
bool copyFields(const Outline& outline, const Syntax& variable, TreeEdits& edits) {
    const auto isNull = [&](const Syntax& value) { return outline.noteOn(value).type == Base::Null; };
    const auto edit = [&](const Syntax& at, Edit change) {
        edits[outline.treeOf(at)].push_back(std::move(change));
    };
    std::map<std::string, FieldCopy> copies;
    Nodes assignments;
    for (const Syntax* use : outline.usesOf(variable[0])) {
        const Syntax& parent = outline.parentOf(*use);
        if (const Syntax* read = fieldReadAt(outline, *use)) {
            const std::string name = copyName(outline, *use, *read);
            copies.try_emplace(name, FieldCopy{outline.noteOn(*read).type.base, std::string(read->text)});
            edit(*read, replacing(*read, name));
        } else if (parent.form == Form::Assignment && use == &parent[0] &&
                   outline.parentOf(parent).form == Form::Evaluation) {
            if (!isNull(parent[2]))
                assignments.push_back(&outline.parentOf(parent));
        } else if (!isBinary(parent, {"==", "!="}) || !(isNull(parent[0]) || isNull(parent[2]))) {
            return false;
        }
    }
    const bool startsSet = hasInitializer(variable) && !isNull(variable.children.back());
    std::string declarations;
    std::string updates;
    for (const auto& [name, copy] : copies) {
        const char* const unset = copy.type == Base::String ? "null" : "0";
        declarations.append(" ").append(nameOf(copy.type)).append(" ").append(name).append(" = ");
        declarations.append(startsSet ? copy.read : unset).append(";");
        updates.append(" ").append(name).append(" = ").append(copy.read).append(";");
    }
    const Syntax& declaration = outline.parentOf(variable);
    edit(declaration, {outline.endOf(declaration), outline.endOf(declaration), declarations});
    for (const Syntax* statement : assignments) {
        const bool inBlock = outline.parentOf(*statement).form == Form::Block;
        if (!inBlock)
            edit(*statement, {statement->begin, statement->begin, "{ "});
        edit(*statement,
             {outline.endOf(*statement), outline.endOf(*statement), inBlock ? updates : updates + " }"});
    }
    return true;
}

} // namespace

std::optional<Code> withFieldsCopied(const HookCode& reducer) {
    const Outline outline(reducer);
    TreeEdits edits;
    for (const Syntax& tree : outline.checked().trees)
        for (const Syntax* node : nodesIn(tree))
            if (keepsObject(outline, *node) && !copyFields(outline, *node, edits))
                return std::nullopt;
    const auto& [state, body, cleanup] = edits;
    return Code{.body = edited(reducer.code.body, body),
                .state = edited(reducer.code.state, state),
                .cleanup = edited(reducer.code.cleanup, cleanup)};
}

} // namespace shufflescope::java
