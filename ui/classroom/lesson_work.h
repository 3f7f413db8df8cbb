#pragma once

#include "ui/session/document.h"

namespace shufflescope {

/// The scenes that the user has worked on. Each keeps its job and its history until the window closes.
class LessonWork {
public:
    struct Entry {
        QString lessonFile;
        std::size_t scene = 0;
        Job start;     ///< The scene's own job, which differs if its author has changed the lesson since.
        QString title; ///< Names the lesson and the scene.
        bool isTask = false;
        DocumentPtr document;
    };

    /// The scene as the user left it, or else as the lesson has it.
    DocumentPtr documentFor(const Lesson& lesson, std::size_t scene);
    std::vector<Entry> unsaved() const;
    /// Notes that the job is safe in a file, whichever scene it came from.
    void markSaved(const Job& job);

private:
    std::vector<Entry> entries_;
};

} // namespace shufflescope
