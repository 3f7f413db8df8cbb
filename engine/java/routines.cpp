#include "engine/java/compiler.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

void findReassigned(const Syntax& syntax, std::set<std::string_view>& names) {
    if (syntax.form == Form::Assignment)
        names.insert(syntax[0].text);
    for (const Syntax& child : syntax.children)
        findReassigned(child, names);
}

std::string_view methodNameOf(Hook hook) {
    constexpr std::array<std::string_view, 6> names{"accept",  "map",     "getPartition",
                                                    "compare", "compare", "reduce"};
    return names[static_cast<std::size_t>(hook)];
}

} // namespace

Base Compiler::resultType() const {
    return hook_ == Hook::Filter                             ? Base::Boolean
           : hook_ == Hook::Mapper || hook_ == Hook::Reducer ? Base::Void
                                                             : Base::Int;
}

void Compiler::beginRoutine(const Routine& routine, const Syntax& tree) {
    source_ = routine.source;
    reassigned_.clear();
    findReassigned(tree, reassigned_);
    firstOwnVariable_ = variables_.size();
}

std::vector<Variable> Compiler::parameters() {
    const Variable context{"context", constant(Cell::ofWhole(0), Base::Context, nullptr)};
    switch (hook_) {
    case Hook::Filter: return {};
    case Hook::Mapper: return {context};
    case Hook::Partitioner:
        return {{"key", recordAt(Base::Key, 0)},
                {"value", recordAt(Base::Value, 0)},
                {"numPartitions", {partitionCount_ = reader(numPartitionsSlot), Base::Int}, numPartitionsSlot}};
    case Hook::Reducer:
        return {{"key", recordAt(Base::Key, 0)},
                {"values", constant(Cell::ofWhole(0), Base::Values, nullptr)},
                context};
    default: return {{"a", recordAt(Base::Key, 0)}, {"b", recordAt(Base::Key, 1)}};
    }
}

const Syntax& Compiler::pastedMethod(const Syntax& members) const {
    const std::string_view wanted = methodNameOf(hook_);
    const Syntax* found = nullptr;
    for (const Syntax& member : members.children) {
        // An empty method, such as the old API's configure, does no harm.
        if (member.form != Form::Method || (member[3].size() == 0 && member[1].text != wanted))
            continue;
        const bool fitting = member[1].text == wanted || (wanted == "compare" && member[1].text == "compareTo");
        if (!fitting || found != nullptr)
            refuse(fill(Tr::tr("the method %1 here: paste one %2 method"), excerpt(member[1].text), wanted),
                   member[1].begin);
        found = &member;
    }
    if (found == nullptr)
        fail(fill(Tr::tr("This class has no %1 method."), wanted), members.begin);
    return *found;
}

void Compiler::bindParameters(const Syntax& method) {
    std::vector<Variable> given = parameters();
    if (method[1].text == "compareTo") {
        self_ = given[0].value;
        variables_.push_back({.name = "this", .value = *self_, .parameter = given[0].name});
        given.erase(given.begin());
    }
    // Hadoop's map is given the line's offset and its text.
    const std::vector<Syntax>& names = method[2].children;
    for (const std::string_view input : {"line", "offset"})
        if (const auto index = findField(Side::Input, input);
            hook_ == Hook::Mapper && index && names.size() == 3) {
            const Syntax& name = names[input == "line" ? 1 : 0][1];
            given.insert(given.begin(), {input, field(recordAt(Base::Key, 0), Side::Input, *index, name)});
            given[0].value.type.shape = Shape::Writable;
        }
    if (hook_ == Hook::Reducer && names.size() == 2) {
        variables_.push_back(given.back());
        given.pop_back();
    }
    if (names.size() != given.size())
        fail(fill(Tr::tr("%1 has %2 parameters here, but needs %3."), method[1].text, names.size(),
                  given.size()),
             method[2].begin);
    firstOwnVariable_ = variables_.size();
    for (std::size_t i = 0; i < names.size(); ++i) {
        declare(names[i][1], given[i].value, given[i].slot);
        variables_.back().parameter = given[i].name;
    }
    if (checked_ != nullptr)
        checked_->pastedMethod = &method;
}

const Node* Compiler::finishBody(const Statement& statements, const Syntax& tree) {
    if (statements.completes && resultType() != Base::Void)
        fail(Tr::tr("Missing return statement: the code can reach its end without returning a value."),
             tree.text.empty() ? tree.begin : tree.end() - 1);
    return statements.node;
}

const Node* Compiler::state(const Syntax& tree) {
    beginRoutine(program_.state, tree);
    for (const Syntax& syntax : tree.children)
        if (syntax.form != Form::Declaration && syntax.text != ";")
            fail(Tr::tr("State holds only declarations, such as int count = 0;"), syntax.begin);
    inState_ = true;
    const Node* const node = sequence(tree.children).node;
    inState_ = false;
    program_.firstLocal = static_cast<Slot>(program_.slots.size());
    return node;
}

const Node* Compiler::body(const Syntax& tree) {
    beginRoutine(program_.body, tree);
    const std::size_t outer = variables_.size();
    const Node* node = nullptr;
    if (tree.form == Form::Members) {
        const Syntax& method = pastedMethod(tree);
        std::vector<const Node*> nodes;
        for (const Syntax& member : tree.children) {
            if (member.form != Form::Declaration)
                continue;
            if (member[0].text.find("final") == std::string_view::npos)
                refuse(Tr::tr("a class's field that is not final"), member.begin);
            nodes.push_back(declaration(member).node);
        }
        bindParameters(method);
        nodes.push_back(finishBody(sequence(method[3].children), method[3]));
        node = inOrder(std::move(nodes), false).node;
    } else if (tree.form == Form::Block) {
        for (const Variable& parameter : parameters())
            variables_.push_back(parameter);
        firstOwnVariable_ = variables_.size();
        node = finishBody(sequence(tree.children), tree);
    } else {
        node = condition(tree).node;
    }
    variables_.resize(outer);
    return node;
}

const Node* Compiler::cleanup(const Syntax& tree) {
    variables_.push_back({"context", constant(Cell::ofWhole(0), Base::Context, nullptr)});
    beginRoutine(program_.cleanup, tree);
    afterValuesLoop_ = false;
    if (tree.form != Form::Members)
        return sequence(tree.children).node;
    if (tree.size() != 1 || tree[0].form != Form::Method)
        refuse(Tr::tr("a class here: paste one cleanup method"), tree.begin);
    for (const Syntax& parameter : tree[0][2].children)
        declare(parameter[1], findVariable("context")->value, {});
    return sequence(tree[0][3].children).node;
}

} // namespace shufflescope::java
