#include "engine/java/reviewing/outline.h"

namespace shufflescope::java {
namespace {

/// Which of the hook's parameters a name stands for, through casts and other names. Empty if none.
std::string_view parameterBehind(const Outline& outline, const Syntax& name) {
    const Syntax* value = &outline.resolved(name);
    while (value->form == Form::Cast)
        value = &outline.resolved((*value)[1]);
    return outline.noteOn(*value).parameter;
}

std::map<std::string, std::string> parameterNames(const Outline& outline, Hook hook) {
    std::map<std::string, std::string> names;
    const Syntax* const method = outline.checked().pastedMethod;
    if (method == nullptr)
        return names;
    const Syntax& given = (*method)[3];
    if (hook == Hook::Partitioner)
        names = {{"key", std::string(given[0][1].text)}, {"numPartitions", std::string(given[2][1].text)}};
    else
        names = {{"a", std::string(given.size() == 1 ? "this" : given[0][1].text)},
                 {"b", std::string(given.children.back()[1].text)}};
    // A key that comes as a WritableComparable is read through the variable that holds its cast.
    for (const Syntax* node : nodesIn(outline.body()))
        if (node->form == Form::Name && outline.noteOn(*node).type == Base::Key &&
            outline.noteOn(outline.parentOf(*node)).meaning == Meaning::Field)
            if (const std::string_view parameter = parameterBehind(outline, *node); !parameter.empty())
                names[std::string(parameter)] = node->text;
    return names;
}

} // namespace

const std::string& settingOf(const Program& program) {
    return program.body.jobKey;
}

std::size_t lineReading(const HookCode& code, const std::vector<std::string>& fields, bool afterLoop) {
    const Outline outline(code);
    const Syntax& body = outline.body();
    const Nodes nodes = nodesIn(body);
    Offset from = 0;
    for (const Syntax* node : nodes) {
        const bool isLoop = node->form >= Form::While && node->form <= Form::ForEach;
        if (afterLoop && from == 0 && isLoop && outline.fetches(*node))
            from = node->end();
    }
    const auto first = [&](auto wanted) -> const Syntax* {
        const auto found = std::ranges::find_if(
            nodes, [&](const Syntax* node) { return node->begin >= from && wanted(*node); });
        return found != nodes.end() ? *found : nullptr;
    };
    const Syntax* found =
        first([&](const Syntax& node) { return std::ranges::count(fields, outline.fieldOf(node)) > 0; });
    // Otherwise the fields are read as part of a whole key or value.
    if (found == nullptr && !fields.empty())
        found = first([&](const Syntax& node) {
            return outline.noteOn(node).meaning == Meaning::Output ||
                   outline.noteOn(node).meaning == Meaning::RecordOrder;
        });
    if (found == nullptr)
        found = body.size() > 0 ? &body[0] : &body;
    return lineAt(code.code.body, found->begin);
}

std::optional<LastReturn> lastReturnOf(const HookCode& code) {
    const Outline outline(code);
    const Syntax& body = outline.body();
    if (body.size() == 0 || body.children.back().form != Form::Return || body.children.back().size() == 0)
        return std::nullopt;
    const Syntax& last = body.children.back();
    return LastReturn{.begin = last.begin,
                      .end = outline.endOf(last),
                      .value = std::string(last[0].text),
                      .isOnlyReturn = std::ranges::count(nodesIn(body), Form::Return, &Syntax::form) == 1,
                      .names = parameterNames(outline, code.hook)};
}

} // namespace shufflescope::java
