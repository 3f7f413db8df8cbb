#include "engine/java/syntax/budget.h"
#include "engine/java/syntax/grammar_tools.h"

#include <algorithm>

namespace shufflescope::java {
namespace grammar {
namespace {

// clang-format off
QString aName() { return Tr::tr("a name"); }
QString aType() { return Tr::tr("a type"); }
QString aValue() { return Tr::tr("a value"); }
QString aStatement() { return Tr::tr("a statement"); }
QString aMember() { return Tr::tr("a method"); }
QString aCase() { return Tr::tr("\"case\", \"default\" or \"}\""); }
QString aWhile() { return Tr::tr("\"while\""); }
QString theEnd() { return Tr::tr("the end of the code"); }
QString theWord() { return Tr::tr("\"%1\""); }
QString lambdas() { return Tr::tr("lambdas"); }
QString methodReferences() { return Tr::tr("method references"); }
QString labels() { return Tr::tr("labels"); }
QString textBlocks() { return Tr::tr("text blocks"); }
QString nestedArrays() { return Tr::tr("arrays of arrays"); }
QString anonymousClasses() { return Tr::tr("anonymous classes"); }
QString ownMethods() { return Tr::tr("methods declared among statements"); }
QString rawComparators() { return Tr::tr("a raw-byte comparator: paste the compare method that takes two keys"); }
template <char C> QString symbol() { return {u'"' + QString(QChar::fromLatin1(C)) + u'"'}; }

// Tokens. Each skips the blanks before it, so a node's text ends with its last token.

template <char... Cs> struct Sym : seq<Blanks, string<Cs...>> {};
template <char C> struct NeedSym : Need<Sym<C>, symbol<C>> {};
struct WordStart : sor<identifier_first, one<'$'>, utf8::ranges<0xC0, 0x1FFF, 0x3040, 0xD7FF>> {};
struct WordPart : sor<WordStart, digit> {};
struct Word : seq<Blanks, WordStart, star<WordPart>> {};

/// Words with a blank on each side of each.
template <std::size_t Size>
struct WordList {
    constexpr WordList(const char (&words)[Size]) { std::copy_n(words, Size, text); }
    char text[Size]{};
};

bool matchListed(std::string_view words, Input& in, TreeBuilder& tree) {
    auto rewind = in.mark<rewind_mode::required>();
    skipBlanks(in, tree);
    const char* const begin = in.current();
    return rewind(matches<Word>(in, tree) && words.find(' ' + std::string(begin, in.current()) + ' ') != words.npos);
}
template <WordList Words> bool matchKeyword(Input& in, TreeBuilder& tree) { return matchListed(Words.text, in, tree); }
template <WordList Words> struct Keyword : Via<matchKeyword<Words>> {};

struct Primitive : Keyword<" boolean byte char short int long float double "> {};
struct Reserved : Keyword<" break case continue default do else extends final for if implements instanceof new "
                          "private protected public return static switch throws while "> {};
struct Foreign : Refuse<theWord, Keyword<" assert catch class enum finally goto import instanceof interface super "
                                         "synchronized throw try yield ">> {};
struct AnyName : Make<Form::Name, Word> {};
struct Name : seq<not_at<Reserved>, not_at<Foreign>, AnyName> {};
struct NeedName : Need<seq<not_at<Primitive>, Name>, aName> {};

template <char Quote>
bool matchQuoted(Input& in, TreeBuilder& tree) {
    if (!matches<Sym<Quote>>(in, tree))
        return false;
    const Offset begin = here(in, tree) - 1;
    if (!matches<until<one<Quote>, opt<one<'\\'>>, not_one<'\n'>>>(in, tree))
        fail(fill(Tr::tr("The closing %1 is missing on this line."), QString(QChar::fromLatin1(Quote))), begin);
    return true;
}
struct StringToken : Via<matchQuoted<'"'>> {};
struct CharacterToken : Via<matchQuoted<'\''>> {};
struct NumberToken : seq<Blanks, sor<seq<one<'0'>, one<'x', 'X'>, star<identifier_other>>,
    seq<at<opt<one<'.'>>, digit>, plus<sor<seq<one<'e', 'E'>, one<'+', '-'>>, identifier_other, one<'.'>>>>>> {};

// Types. Their arguments stay in the text, and are read two levels deep.

struct TypeArgumentPart : sor<Word, Sym<','>, Sym<'.'>, Sym<'?'>> {};
struct TypeArguments : seq<Sym<'<'>, star<sor<TypeArgumentPart, seq<Sym<'<'>, star<TypeArgumentPart>, Sym<'>'>>>>, Sym<'>'>> {};
struct Brackets : Make<Form::Brackets, Sym<'['>, Sym<']'>> {};
struct Type : Make<Form::Type, Name, star<Sym<'.'>, AnyName>, opt<TypeArguments>, star<Brackets>> {};

// Expressions.

bool matchExpression(Input& in, TreeBuilder& tree);
bool matchOperation(Input& in, TreeBuilder& tree);
bool matchUnary(Input& in, TreeBuilder& tree);
bool matchArrayValues(Input& in, TreeBuilder& tree);
bool matchSwitch(Input& in, TreeBuilder& tree);
bool matchStatement(Input& in, TreeBuilder& tree);

struct Expression : Via<matchExpression> {};
struct NeedExpression : Need<Expression, aValue> {};
struct NeedUnary : Need<Via<matchUnary>, aValue> {};
struct Initializer : sor<Via<matchArrayValues>, Expression> {};
struct Arguments : Make<Form::List, Sym<'('>, opt<Expression, star<Sym<','>, NeedExpression>>, NeedSym<')'>> {};

struct Step : sor<two<'+'>, two<'-'>> {};
struct ArithmeticSymbol : sor<three<'>'>, two<'>'>, two<'<'>, one<'+', '-', '*', '/', '%', '&', '|', '^'>> {};
struct BinaryOperator : Make<Form::Operator, Blanks, not_at<string<'-', '>'>>, not_at<ArithmeticSymbol, one<'='>>,
    sor<two<'&'>, two<'|'>, seq<one<'=', '!', '<', '>'>, one<'='>>, ArithmeticSymbol, one<'<', '>'>>> {};
struct AssignmentOperator : Make<Form::Operator, Blanks, opt<ArithmeticSymbol>, one<'='>> {};

struct Creation : Make<Form::New, Keyword<" new ">, Need<Type, aType>, Need<sor<
    seq<Arguments, not_at<Refuse<anonymousClasses, Sym<'{'>>>>,
    Via<matchArrayValues>,
    seq<Sym<'['>, NeedExpression, NeedSym<']'>, not_at<Refuse<nestedArrays, Sym<'['>>>>>, symbol<'('>>> {};

struct Primary : sor<
    Make<Form::Number, NumberToken>,
    Refuse<textBlocks, Sym<'"', '"', '"'>>,
    Make<Form::String, StringToken>,
    Make<Form::Character, CharacterToken>,
    Refuse<lambdas, Sym<'('>, star<sor<Word, Sym<','>>>, Sym<')'>, Sym<'-', '>'>>,
    Make<Form::Parentheses, Sym<'('>, NeedExpression, NeedSym<')'>>,
    Creation,
    Via<matchSwitch>,
    seq<Name, opt<Extend<Form::Call, Arguments>>>> {};

struct Suffix : sor<
    Extend<Form::MethodCall, Peek<Sym<'.'>, Word, Sym<'('>>, Sym<'.'>, AnyName, Arguments>,
    Extend<Form::Member, Sym<'.'>, NeedName>,
    Extend<Form::Index, Sym<'['>, NeedExpression, NeedSym<']'>>,
    Extend<Form::Postfix, Make<Form::Operator, Blanks, Step>>,
    Refuse<methodReferences, Sym<':', ':'>>,
    Refuse<theWord, Keyword<" instanceof ">>> {};

struct CastAhead : Peek<Sym<'('>, sor<seq<Primitive, Sym<')'>>,
    seq<Type, Sym<')'>, Blanks, sor<WordPart, one<'(', '!', '~', '"', '\''>>, not_at<one<'='>>>>> {};

bool matchUnary(Input& in, TreeBuilder& tree) {
    return matchNested<sor<
        Make<Form::Prefix, Make<Form::Operator, Blanks, sor<Step, one<'+', '-', '!', '~'>>>, NeedUnary>,
        Make<Form::Cast, CastAhead, Sym<'('>, Type, Sym<')'>, NeedUnary>,
        seq<Primary, star<Suffix>>>>(in, tree);
}

bool matchOperation(Input& in, TreeBuilder& tree) {
    const std::size_t first = tree.size();
    if (!matches<Via<matchUnary>, star<BinaryOperator, NeedUnary>>(in, tree))
        return false;
    tree.gatherOperation(first);
    return true;
}

bool matchExpression(Input& in, TreeBuilder& tree) {
    return matchNested<Via<matchOperation>, opt<sor<
        Extend<Form::Conditional, Sym<'?'>, NeedExpression, NeedSym<':'>, NeedExpression>,
        Extend<Form::Assignment, AssignmentOperator, NeedExpression>,
        Refuse<lambdas, Sym<'-', '>'>>>>>(in, tree);
}

bool matchArrayValues(Input& in, TreeBuilder& tree) {
    return matches<Make<Form::ArrayValues, Sym<'{'>, not_at<Refuse<nestedArrays, Sym<'{'>>>,
        opt<list_tail<Expression, Sym<','>>>, NeedSym<'}'>>>(in, tree);
}

// Statements.

/// Skips to the bracket that closes the one before it.
template <char Open, char Close>
bool skipBracketed(Input& in, TreeBuilder& tree) {
    return matchNested<Sym<Open>, star<sor<Via<skipBracketed<Open, Close>>, StringToken, CharacterToken,
        seq<Blanks, not_one<Close>>>>, NeedSym<Close>>(in, tree);
}
struct SkippedArguments : Via<skipBracketed<'(', ')'>> {};
struct Annotation : seq<Sym<'@'>, list<Word, Sym<'.'>>, opt<SkippedArguments>> {};
struct Modifiers : Make<Form::List,
    star<sor<Annotation, Make<Form::Name, Keyword<" final private protected public static ">>>>> {};

struct Statement : Via<matchStatement> {};
struct NeedStatement : Need<Statement, aStatement> {};
struct Statements : until<Sym<'}'>, sor<Statement, seq<at<Blanks, eof>, NeedSym<'}'>>, NeedStatement>> {};
struct Block : Make<Form::Block, Sym<'{'>, Statements> {};
struct Condition : seq<NeedSym<'('>, NeedExpression, NeedSym<')'>> {};
struct Evaluation : Make<Form::Evaluation, Expression> {};
struct Evaluations : opt<Evaluation, star<Sym<','>, Need<Evaluation, aValue>>> {};

struct Variable : Make<Form::Variable, NeedName, opt<Brackets>, opt<Sym<'='>, Need<Initializer, aValue>>> {};
struct MethodStart : seq<Modifiers, Type, Name, Sym<'('>> {};
struct MethodAhead : Peek<MethodStart> {};
struct Declaration : Make<Form::Declaration, Peek<Modifiers, Type, Name>, Modifiers, Type, list<Variable, Sym<','>>> {};

struct CaseLabels : Make<Form::List, sor<Keyword<" default ">,
    seq<Keyword<" case ">, list<Need<Via<matchOperation>, aValue>, Sym<','>>>>> {};

bool matchCase(Input& in, TreeBuilder& tree) {
    const std::size_t first = tree.size();
    if (!matches<CaseLabels>(in, tree))
        return false;
    const bool arrow = matches<Sym<'-', '>'>, NeedStatement>(in, tree);
    if (!arrow)
        matches<NeedSym<':'>, star<Statement>>(in, tree);
    tree.gather(arrow ? Form::ArrowCase : Form::Case, first, tree.beginOf(first), here(in, tree));
    return true;
}

bool matchSwitch(Input& in, TreeBuilder& tree) {
    return matches<Make<Form::Switch, Keyword<" switch ">, Condition, NeedSym<'{'>, star<Via<matchCase>>,
        Need<Sym<'}'>, aCase>>>(in, tree);
}

struct ForEach : Make<Form::ForEach, Peek<Keyword<" for ">, Sym<'('>, Modifiers, Type, Name, Sym<':'>>,
    Word, Sym<'('>, Drop<Modifiers>, Type, Name, Sym<':'>, NeedExpression, NeedSym<')'>, NeedStatement> {};
struct For : Make<Form::For, Keyword<" for ">, NeedSym<'('>, Make<Form::List, sor<Declaration, Evaluations>>,
    NeedSym<';'>, Make<Form::List, opt<Expression>>, NeedSym<';'>, Make<Form::List, Evaluations>, NeedSym<')'>,
    NeedStatement> {};
struct NoLabel : not_at<Refuse<labels, Name>> {};
struct Simple : sor<
    Make<Form::Return, Keyword<" return ">, opt<Expression>>,
    Make<Form::Break, Keyword<" break ">, NoLabel>,
    Make<Form::Continue, Keyword<" continue ">, NoLabel>,
    Make<Form::DoWhile, Keyword<" do ">, NeedStatement, Need<Keyword<" while ">, aWhile>, Condition>,
    Refuse<labels, Name, Sym<':'>, not_at<one<':'>>>,
    Refuse<ownMethods, MethodStart>,
    Declaration,
    Evaluation> {};

bool matchStatement(Input& in, TreeBuilder& tree) {
    return matchNested<sor<
        Block,
        Make<Form::Block, Sym<';'>>,
        Make<Form::If, Keyword<" if ">, Condition, NeedStatement, opt<Keyword<" else ">, NeedStatement>>,
        Make<Form::While, Keyword<" while ">, Condition, NeedStatement>,
        ForEach,
        For,
        Via<matchSwitch>,
        seq<Simple, NeedSym<';'>>>>(in, tree);
}

// Pasted methods and classes.

struct Import : seq<Keyword<" import package ">, star<sor<Word, Sym<'.'>, Sym<'*'>>>, NeedSym<';'>> {};
struct Throws : opt<Keyword<" throws ">, star<TypeArgumentPart>> {};
struct Parameter : sor<Refuse<rawComparators, Modifiers, Keyword<" byte ">>,
    Make<Form::Parameter, Drop<Modifiers>, Type, NeedName>> {};
struct Parameters : Make<Form::List, Sym<'('>, opt<list<Parameter, Sym<','>>>, NeedSym<')'>> {};
struct Method : Make<Form::Method, MethodAhead, Modifiers, Type, Name, Parameters, Throws, Need<Block, symbol<'{'>>> {};
struct ClassLiteral : Make<Form::Type, Name, star<Sym<'.'>, not_at<Keyword<" class ">>, AnyName>, Sym<'.'>, Keyword<" class ">> {};
struct SuperCall : Make<Form::List, opt<Keyword<" super ">, NeedSym<'('>, opt<list<sor<ClassLiteral, Expression>, Sym<','>>>,
    NeedSym<')'>, NeedSym<';'>>> {};
struct Constructor : Make<Form::Constructor, Peek<Modifiers, Name, Sym<'('>>, Drop<Modifiers>, Name, Parameters, Throws,
    NeedSym<'{'>, SuperCall, Make<Form::Block, Statements>> {};
struct Member : sor<Method, Constructor, seq<Declaration, NeedSym<';'>>, Sym<';'>> {};
template <WordList Word> struct Supertypes : Make<Form::List, opt<Keyword<Word>, list<Need<Type, aType>, Sym<','>>>> {};
struct Heading : Make<Form::Heading, Modifiers, Keyword<" class ">, NeedName, opt<TypeArguments>,
    Supertypes<" extends ">, Supertypes<" implements ">> {};
struct Class : seq<Heading, NeedSym<'{'>, star<Member>, Need<Sym<'}'>, aMember>> {};
struct End : seq<Blanks, eof> {};
struct Body : seq<star<Import>, sor<
    seq<Make<Form::Members, sor<Class, seq<MethodAhead, star<Member>>>>, Need<End, theEnd>>,
    seq<Make<Form::Block, star<Statement>>, Need<End, aStatement>>>> {};
struct LoneCondition : seq<NeedExpression, opt<Sym<';'>>, Need<End, theEnd>> {};
// clang-format on

Syntax parseWith(Matcher whole, std::string_view code) {
    if (code.size() > budget::codeBytes)
        fail(fill(Tr::tr("The code is longer than %1 bytes."), grouped(budget::codeBytes)), 0);
    Input in(code.data(), code.size(), "");
    TreeBuilder tree(code);
    whole(in, tree);
    return tree.take();
}

} // namespace
} // namespace grammar

Syntax parseBody(std::string_view code) {
    return grammar::parseWith(grammar::matches<grammar::Body>, code);
}

Syntax parseCondition(std::string_view code) {
    try {
        return grammar::parseWith(grammar::matches<grammar::LoneCondition>, code);
    } catch (const Fault&) {
        if (code.find("return") == std::string_view::npos)
            throw;
    }
    return parseBody(code);
}

} // namespace shufflescope::java
