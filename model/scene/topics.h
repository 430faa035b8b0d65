#pragma once

#include "model/settings/choice.h"

namespace lacuna {

/// A kind of practice question.
enum class Topic {
    Method1,
    Method2,
    Neighbours,
    UserBased,
    ItemBased,
    Cluster,
    Product,
    FactorError,
    TopN,
    Clicks
};

/// In the order of Topic.
const std::vector<Choice>& topicChoices();
std::vector<Topic> allTopics();

inline QString nameOf(Topic topic) {
    return topicChoices()[int(topic)].name;
}
inline QString labelOf(Topic topic) {
    return topicChoices()[int(topic)].label;
}

/// Throws a UsageError for an unknown name.
inline Topic topicNamed(const QString& name) {
    return Topic(placeNamed(topicChoices(), name, "topic"));
}

} // namespace lacuna
