#include "engine/run/words/question.h"

#include <algorithm>
#include <random>

namespace shufflescope {

Question shuffledQuestion(const QString& prompt, QStringList choices, std::size_t seed) {
    choices.removeDuplicates();
    Question question{prompt, choices.mid(0, mostChoices)};
    std::shuffle(question.choices.begin(), question.choices.end(), std::mt19937_64(seed));
    question.answer = question.choices.indexOf(choices.value(0));
    return question;
}

} // namespace shufflescope
