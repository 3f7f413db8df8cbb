#include "engine/java/syntax/tree_builder.h"

#include "engine/java/syntax/budget.h"

#include <algorithm>
#include <array>

namespace shufflescope::java {
namespace {

[[noreturn]] void failOnNesting(Offset at) {
    fail(fill(Tr::tr("The code is nested or chained more than %1 deep. Split it into several statements."),
              budget::nesting),
         at);
}

std::ptrdiff_t precedence(std::string_view symbol) {
    static constexpr std::array<std::array<std::string_view, 4>, 10> levels{{{"||"},
                                                                             {"&&"},
                                                                             {"|"},
                                                                             {"^"},
                                                                             {"&"},
                                                                             {"==", "!="},
                                                                             {"<", ">", "<=", ">="},
                                                                             {"<<", ">>", ">>>"},
                                                                             {"+", "-"},
                                                                             {"*", "/", "%"}}};
    const auto holds = [&](const auto& level) {
        return std::find(level.begin(), level.end(), symbol) != level.end();
    };
    return std::find_if(levels.begin(), levels.end(), holds) - levels.begin();
}

} // namespace

void TreeBuilder::gather(Form form, std::size_t first, Offset begin, Offset end) {
    Syntax parent{.form = form, .begin = begin, .text = code_.substr(begin, end - begin)};
    for (std::size_t i = first; i < stack_.size(); ++i) {
        parent.height = std::max(parent.height, stack_[i].height + 1);
        parent.children.push_back(std::move(stack_[i]));
    }
    if (parent.height > budget::nesting)
        failOnNesting(begin);
    dropFrom(first);
    stack_.push_back(std::move(parent));
}

void TreeBuilder::gatherOperation(std::size_t first) {
    std::vector<Syntax> rest(std::make_move_iterator(stack_.begin() + static_cast<std::ptrdiff_t>(first) + 1),
                             std::make_move_iterator(stack_.end()));
    dropFrom(first + 1);
    const auto gatherDownTo = [&](std::ptrdiff_t level) {
        while (size() > first + 1 && precedence(stack_[size() - 2].text) >= level)
            gather(Form::Binary, size() - 3, beginOf(size() - 3), stack_.back().end());
    };
    for (std::size_t i = 0; i < rest.size(); i += 2) {
        gatherDownTo(precedence(rest[i].text));
        stack_.push_back(std::move(rest[i]));
        stack_.push_back(std::move(rest[i + 1]));
    }
    gatherDownTo(0);
}

void TreeBuilder::enter(Offset at) {
    if (++depth_ > budget::nesting)
        failOnNesting(at);
}

} // namespace shufflescope::java
