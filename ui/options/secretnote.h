#pragma once

namespace kiln {

class Banner;
class SessionController;

/// Says where a secret went, if that happened while its page was in view.
Banner* secretNote(SessionController& controller, const char* objectName);

} // namespace kiln
