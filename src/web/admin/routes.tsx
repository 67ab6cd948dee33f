export default function AdminRoutes(): null {
  return null;
}
