#pragma once

#include "model/core/progress.h"
#include "model/scene/scene.h"

#include <QDir>

namespace lacuna {

/// Carries out a lesson's directives, such as "@page table". It reads each table once, so that steps share
/// one snapshot and the pages keep what they have computed.
class SceneBuilder {
public:
    /// A lesson's own tables are looked for in `folder`.
    SceneBuilder(const QString& folder, QString samples, Progress progress);

    static QStringList verbs();

    /// The class sample, on the Table page.
    Scene firstScene();

    /// `verb` is one of verbs(). Throws an Error that says what it takes.
    void direct(Scene& scene, const QString& verb, const QStringList& words);

private:
    const Scene& table(const QString& name);

    QDir folder_;
    QString samples_;
    Progress progress_;
    QMap<QString, Scene> tables_;
};

/// Whether `live` has every change that turns `before` into `after`, and there is at least one.
bool hasReached(const Scene& live, const Scene& before, const Scene& after);

} // namespace lacuna
