#pragma once

#include "engine/job/job.h"
#include "engine/run/words/narration.h"

namespace shufflescope {

inline constexpr int lessonFormatVersion = 1;

/// A step, counted within its stage so that it outlasts a change of the data.
struct StepMark {
    Stage stage = Stage::Reduce;
    std::optional<std::size_t> taken; ///< Unset: the end of the stage.

    StepIndex in(const Timeline& timeline) const;
};

/// Something for the student to make the job do.
struct Exercise {
    QString goal;
    QString hint;
    Job solution; ///< The job is judged by whether it writes what this one does, and has no more findings.
};

/// What a scene's text relies on. A test holds the shipped lessons to these.
struct Claims {
    std::optional<std::string> output;
    std::optional<std::size_t> calls;
    std::optional<Names> findings; ///< Exactly the warnings and errors.
    std::optional<std::string> error;
    std::optional<std::string> sentence; ///< A part of the step's sentence.
    std::optional<std::string> solvedOutput;
};

struct LessonScene {
    QString text;
    Job job;
    StepMark step;
    std::vector<std::size_t> highlight; ///< Line numbers.
    Stage firstStage = Stage::Input;
    Stage lastStage = Stage::Reduce;
    std::optional<Question> question;
    std::optional<StepMark> reveal; ///< The step to show once the question is answered.
    std::optional<Exercise> task;
    Claims claims;
};

/// Its texts are as the file has them. Show them through lessonText.
struct Lesson {
    std::string id;
    QString file;
    QString title;
    QString summary;
    std::vector<LessonScene> scenes;
};

/// Nothing if the file is a plain job.
std::optional<Lesson> readLesson(const QString& path);

/// The lessons that are compiled in, in the order to take them.
std::vector<Lesson> shippedLessons();
Lesson shippedLesson(const std::string& id);

/// A shipped lesson's text in the user's language. Any other text comes back as it is.
QString lessonText(const QString& text);
Question translated(Question question);

/// The records of the scene's highlighted lines.
std::vector<RecordId> highlightedRecords(const LessonScene& scene, const Run& run);

} // namespace shufflescope
