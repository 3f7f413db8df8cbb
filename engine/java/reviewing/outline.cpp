#include "engine/java/reviewing/outline.h"

namespace shufflescope::java {
namespace {

void collectNodes(const Syntax& syntax, Nodes& nodes) {
    nodes.push_back(&syntax);
    for (const Syntax& child : syntax.children)
        collectNodes(child, nodes);
}

} // namespace

Nodes nodesIn(const Syntax& syntax) {
    Nodes nodes;
    collectNodes(syntax, nodes);
    return nodes;
}

const Syntax& withoutParentheses(const Syntax& syntax) {
    return syntax.form == Form::Parentheses ? withoutParentheses(syntax[0]) : syntax;
}

bool isCallOf(const Syntax& syntax, std::initializer_list<std::string_view> methods) {
    return syntax.form == Form::MethodCall && std::ranges::count(methods, syntax[1].text) > 0;
}

bool isBinary(const Syntax& syntax, std::initializer_list<std::string_view> symbols) {
    return syntax.form == Form::Binary && std::ranges::count(symbols, syntax[1].text) > 0;
}

Edit replacing(const Syntax& syntax, std::string text) {
    return {syntax.begin, syntax.end(), std::move(text)};
}

std::string comparing(Base type, std::string_view first, std::string_view second) {
    return nameOf(JavaType(promoted(type), Shape::Boxed))
        .append(".compare(")
        .append(first)
        .append(", ")
        .append(second)
        .append(")");
}

std::string edited(std::string code, std::vector<Edit> edits) {
    std::ranges::stable_sort(edits, std::greater(), &Edit::begin);
    for (const Edit& edit : edits) {
        // As in "return(a - b)", where the parenthesis was all that parted two words.
        const bool joinsWords = edit.begin > 0 && isLetter(code[edit.begin - 1]) && !edit.text.empty() &&
                                isLetter(edit.text.front());
        code.replace(edit.begin, edit.end - edit.begin, joinsWords ? ' ' + edit.text : edit.text);
    }
    return code;
}

bool compiles(const HookCode& code) {
    try {
        compile(code.hook, code.code, code.signature);
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

Outline::Outline(const HookCode& code) : checked_(code.hook, code.code, code.signature) {
    for (const Syntax& tree : checked_.trees) {
        for (const Syntax* node : nodesIn(tree)) {
            for (const Syntax& child : node->children)
                parents_[&child] = node;
            if (const Syntax* declared = noteOn(*node).declared)
                uses_[declared].push_back(node);
        }
    }
}

const Syntax& Outline::body() const {
    return checked_.pastedMethod != nullptr ? (*checked_.pastedMethod)[4] : checked_.trees[1];
}

const Note& Outline::noteOn(const Syntax& syntax) const {
    static const Note none;
    const auto found = checked_.notes.find(&syntax);
    return found != checked_.notes.end() ? found->second : none;
}

std::size_t Outline::treeOf(const Syntax& syntax) const {
    return parents_.contains(&syntax) ? treeOf(parentOf(syntax))
                                      : static_cast<std::size_t>(&syntax - checked_.trees.data());
}

std::size_t Outline::endOf(const Syntax& statement) const {
    constexpr std::array simple{Form::Declaration, Form::Evaluation, Form::DoWhile,
                                Form::Break,       Form::Continue,   Form::Return};
    if (std::ranges::count(simple, statement.form) == 0)
        return statement.end();
    const Program& program = *checked_.program;
    const std::array routines{&program.state, &program.body, &program.cleanup};
    return routines[treeOf(statement)]->source.find(';', statement.end()) + 1;
}

const Nodes& Outline::usesOf(const Syntax& declared) const {
    static const Nodes none;
    const auto found = uses_.find(&declared);
    return found != uses_.end() ? found->second : none;
}

const Syntax& Outline::resolved(const Syntax& syntax) const {
    const Syntax* value = &withoutParentheses(syntax);
    while (const Syntax* declared = noteOn(*value).declared) {
        const Syntax& variable = parentOf(*declared);
        if (noteOn(*declared).changes || variable.form != Form::Variable || !hasInitializer(variable))
            break;
        value = &withoutParentheses(variable.children.back());
    }
    return *value;
}

bool Outline::isLoopOverValues(const Syntax& syntax) const {
    return syntax.form == Form::ForEach && noteOn(syntax[2]).type == Base::Values;
}

bool Outline::fetches(const Syntax& syntax) const {
    return std::ranges::any_of(nodesIn(syntax), [this](const Syntax* node) {
        return isLoopOverValues(*node) || noteOn(*node).meaning == Meaning::Fetch;
    });
}

std::string Outline::fieldOf(const Syntax& syntax) const {
    const std::optional<std::size_t>& field = noteOn(syntax).field;
    if (!field)
        return {};
    const Signature& signature = checked_.program->signature;
    std::size_t index = *field;
    for (const std::vector<FieldDecl>* side : {&signature.input, &signature.key, &signature.value}) {
        if (index < side->size())
            return (*side)[index].name;
        index -= side->size();
    }
    return {};
}

} // namespace shufflescope::java
