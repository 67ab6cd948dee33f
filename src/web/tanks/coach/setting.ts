import { createContext } from "react";

/** What a class's teacher allows: the coach's three steps, the two that do not give the edit away, or none. */
export const CoachSettingContext = createContext<"full" | "hints" | "off">("full");
