#pragma once

#include "model/io/formats/transcript.h"
#include "model/io/preview.h"

namespace lacuna {

/// One reading of one file.
struct Reading {
    ReadOptions options;
    Progress progress;
    std::function<void(const Preview&)> showStart;
    Preview result;
};

/// Plans how to read a text of any format, and reads it if that leaves no question.
void readText(TextStream& stream, Reading& reading);

/// The same for a table in another format.
void readTranscript(const Transcript& transcript, Reading& reading,
                    const std::function<double()>& shareRead = {});

} // namespace lacuna
