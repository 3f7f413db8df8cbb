#pragma once

#include <QStringList>

namespace shufflescope {

struct Question {
    QString prompt;
    QStringList choices;
    qsizetype answer = 0; ///< The index of the right choice.
    QString reason;
};

inline constexpr qsizetype mostChoices = 4;
/// How far to look for a wrong answer that is worth offering.
inline constexpr std::size_t nearbyAnswers = 12;

/// The right answer is the first of `choices`. One seed always shuffles them the same way.
Question shuffledQuestion(const QString& prompt, QStringList choices, std::size_t seed);

} // namespace shufflescope
