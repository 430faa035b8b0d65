#pragma once

#include "model/evaluation/experiment.h"
#include "model/io/read.h"
#include "model/scene/scene.h"

namespace lacuna {

struct TestFile {
    TestSet test;
    std::vector<Note> notes;
};

/// Ratings to test the scene's table on, read as that was and turned the way that fits its names. Throws a
/// DataError if they are about other users or items.
TestFile readTestFile(const QString& path, const Scene& scene, const Progress& progress = {});

/// The protocol that the scene's options ask for. Every page that scores a method follows it.
Protocol protocolOf(const Scene& scene);

} // namespace lacuna
