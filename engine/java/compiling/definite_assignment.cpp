#include "engine/java/compiling/definite_assignment.h"

#include <QBitArray>

#include <span>
#include <utility>

namespace shufflescope::java {
namespace {

/// Follows chapter 16 of the Java Language Specification. A set of variables has a bit for each name.
class AssignmentCheck {
public:
    explicit AssignmentCheck(const KnownConditions& known) : known_(known) {}

    void visit(const Syntax& syntax) {
        switch (syntax.form) {
        case Form::Name: return read(syntax);
        case Form::Type: return;
        case Form::Member: return visit(syntax[0]);
        case Form::Call:
        case Form::Cast: return visit(syntax[1]);
        case Form::MethodCall: visit(syntax[0]); return visit(syntax[2]);
        case Form::Assignment: return assignment(syntax);
        case Form::Declaration: return visitFrom(syntax, 2);
        case Form::Variable: return variable(syntax);
        case Form::Binary:
            if (syntax[1].text != "&&" && syntax[1].text != "||")
                return visitFrom(syntax, 0);
            unset_ |= test(syntax);
            return;
        case Form::If:
        case Form::Conditional: return choice(syntax);
        case Form::While: return loop(&syntax[0], syntax[1], nullptr);
        case Form::For:
            visit(syntax[0]);
            return loop(syntax[1].size() > 0 ? &syntax[1][0] : nullptr, syntax[3], &syntax[2]);
        case Form::DoWhile: return doWhile(syntax);
        case Form::ForEach: return forEach(syntax);
        case Form::Switch: return cases(syntax);
        case Form::Break: atBreaks_ |= std::exchange(unset_, {}); return;
        case Form::Continue: atContinues_ |= std::exchange(unset_, {}); return;
        case Form::Return: visitFrom(syntax, 0); return unset_.clear();
        default: return visitFrom(syntax, 0);
        }
    }

private:
    void visitFrom(const Syntax& syntax, std::size_t first) {
        for (const Syntax& child : std::span(syntax.children).subspan(first))
            visit(child);
    }

    void mark(QBitArray& set, const Syntax& name, bool isUnset) {
        const qsizetype bit = bits_.try_emplace(name.text, std::ssize(bits_)).first->second;
        set.resize(std::max(set.size(), bit + 1));
        set.setBit(bit, isUnset);
    }

    void read(const Syntax& name) const {
        const auto bit = bits_.find(name.text);
        if (bit != bits_.end() && bit->second < unset_.size() && unset_.testBit(bit->second))
            fail(fill(Tr::tr(
                          "The variable \"%1\" might not have a value yet. Give it one where it is declared."),
                      excerpt(name.text)),
                 name.begin);
    }

    void variable(const Syntax& syntax) {
        mark(unset_, syntax[0], true);
        if (!hasInitializer(syntax))
            return;
        visit(syntax.children.back());
        mark(unset_, syntax[0], false);
    }

    void assignment(const Syntax& syntax) {
        if (syntax[0].form != Form::Name || syntax[1].text != "=")
            return visitFrom(syntax, 0);
        visit(syntax[2]);
        mark(unset_, syntax[0], false);
    }

    /// Goes on where the condition is true, and returns what is unset where it is false.
    QBitArray test(const Syntax& syntax) {
        if (const auto constant = known_.find(&syntax); constant != known_.end())
            return constant->second ? QBitArray() : std::exchange(unset_, {});
        if (syntax.form == Form::Parentheses)
            return test(syntax[0]);
        if (syntax.form == Form::Prefix && syntax[0].text == "!")
            return opposite(syntax[1]);
        if (syntax.form == Form::Binary && syntax[1].text == "&&") {
            const QBitArray ifFalse = test(syntax[0]);
            return ifFalse | test(syntax[2]);
        }
        if (syntax.form == Form::Binary && syntax[1].text == "||") {
            const QBitArray ifTrue = opposite(syntax[0]);
            const QBitArray ifFalse = test(syntax[2]);
            unset_ |= ifTrue;
            return ifFalse;
        }
        visit(syntax);
        return unset_;
    }

    QBitArray opposite(const Syntax& syntax) {
        const QBitArray ifFalse = test(syntax);
        return std::exchange(unset_, ifFalse);
    }

    void choice(const Syntax& syntax) {
        const QBitArray ifFalse = test(syntax[0]);
        visit(syntax[1]);
        const QBitArray afterFirst = std::exchange(unset_, ifFalse);
        visitFrom(syntax, 2);
        unset_ |= afterFirst;
    }

    /// Goes through a loop's body, and returns what is unset at its breaks.
    QBitArray turn(const Syntax& body) {
        const QBitArray outerBreaks = std::exchange(atBreaks_, {});
        const QBitArray outerContinues = std::exchange(atContinues_, {});
        visit(body);
        unset_ |= std::exchange(atContinues_, outerContinues);
        return std::exchange(atBreaks_, outerBreaks);
    }

    void loop(const Syntax* condition, const Syntax& body, const Syntax* updates) {
        const QBitArray ifFalse = condition != nullptr ? test(*condition) : QBitArray();
        const QBitArray atBreaks = turn(body);
        if (updates != nullptr)
            visit(*updates);
        unset_ = ifFalse | atBreaks;
    }

    void doWhile(const Syntax& syntax) {
        const QBitArray atBreaks = turn(syntax[0]);
        unset_ = test(syntax[1]) | atBreaks;
    }

    void forEach(const Syntax& syntax) {
        visit(syntax[2]);
        mark(unset_, syntax[1], false);
        const QBitArray before = unset_;
        unset_ = before | turn(syntax[3]);
    }

    void cases(const Syntax& syntax) {
        visit(syntax[0]);
        const QBitArray outerBreaks = std::exchange(atBreaks_, {});
        QBitArray atLabel = unset_;
        bool hasDefault = false;
        for (const Syntax& one : std::span(syntax.children).subspan(1)) {
            hasDefault = hasDefault || one[0].size() == 0;
            unset_ |= atLabel;
            visitFrom(one, 1);
            if (one.form == Form::ArrowCase)
                atBreaks_ |= std::exchange(unset_, {});
            // A jump to a later case passes over this one's declarations.
            for (const Syntax& statement : one.children)
                if (statement.form == Form::Declaration)
                    for (const Syntax& declared : std::span(statement.children).subspan(2))
                        mark(atLabel, declared[0], true);
        }
        unset_ |= std::exchange(atBreaks_, outerBreaks);
        if (!hasDefault)
            unset_ |= atLabel;
    }

    const KnownConditions& known_;
    std::map<std::string_view, qsizetype> bits_;
    QBitArray unset_; ///< The variables that may have no value. None, where the code cannot be reached.
    QBitArray atBreaks_;
    QBitArray atContinues_;
};

} // namespace

void checkDefiniteAssignment(const Syntax& block, const KnownConditions& known) {
    AssignmentCheck(known).visit(block);
}

} // namespace shufflescope::java
